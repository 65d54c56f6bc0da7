no_sandbox:
  en: "No sandbox works here. Install bubblewrap (sudo apt-get install bubblewrap), or use Linux 5.13 or later with Landlock. For a file that you wrote yourself, you may pass --trust.{problems}"
  zh: "这台机器上没有可用的沙箱。请安装 bubblewrap（sudo apt-get install bubblewrap），或使用支持 Landlock 的 Linux 5.13 及以上版本。如果文件是你自己写的，也可以加上 --trust。{problems}"
exposed:
  en: "{secret} lies in {folder}, which submissions can read. Move it elsewhere."
  zh: "{secret} 位于 {folder} 之内，提交的程序能够读到它。请把它移到别处。"
cannot_start:
  en: "The program that runs submissions did not start: {detail}. Run `grade doctor`."
  zh: "用于运行提交的程序未能启动：{detail}。请运行 `grade doctor`。"
simulator_stands_in:
  en: "The simulator was used, since the GPU cannot be. {0}"
  zh: "GPU 无法使用，因此改用了模拟器。{0}"
