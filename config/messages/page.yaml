findings: {en: What to look at, zh: 需要注意的地方}
line: {en: "line {line}", zh: "第 {line} 行"}
cells: {en: Wrong elements, zh: 出错的元素}
output: {en: What your program printed, zh: 程序的输出}
timeline: {en: Timeline, zh: 时间线}
span:
  en: "One call of solve at the timed size, {span} ms from left to right."
  zh: "在计时规模下调用一次 solve 的过程，从左到右共 {span} ms。"
upload: {en: to the GPU, zh: 复制到 GPU}
download: {en: to the host, zh: 复制回主机}
copy: {en: other copies, zh: 其他复制}
memset: {en: memset, zh: memset}
kernels: {en: kernels, zh: 核函数}
