ok: {en: ok, zh: 通过}
failed: {en: FAILED, zh: 失败}
summary:
  en: "{passed} of {total} files got the expected verdict."
  zh: "{total} 个文件中有 {passed} 个得到了预期的结果。"
not_a_verdict:
  en: "{folder}: samples belong in a folder that is named after their verdict."
  zh: "{folder}：样例必须放在以预期结果命名的文件夹中。"
