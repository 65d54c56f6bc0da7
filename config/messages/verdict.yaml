compile_error: {en: "the file does not compile.", zh: "编译错误。"}
memory_limit: {en: "the program used too much memory.", zh: "内存超限。"}
output_limit: {en: "the program wrote too much.", zh: "输出超限。"}
time_limit: {en: "the program did not finish.", zh: "运行超时。"}
runtime_error: {en: "the program went wrong as it ran.", zh: "运行错误。"}
wrong_answer: {en: "the result is wrong.", zh: "答案错误。"}
rule_violation: {en: "the program breaks a rule of the exercise.", zh: "违反了练习的规则。"}
grader_error: {en: "the file could not be graded here. This is not your fault, and costs no points.", zh: "无法在这里完成评测。这不是你的错，也不会扣分。"}
too_slow: {en: "right, but not yet fast enough.", zh: "结果正确，但还不够快。"}
correct: {en: "right; its speed was not measured.", zh: "结果正确；速度未测量。"}
accepted: {en: "well done.", zh: "通过，做得好！"}
