#include "grader/base/text.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <random>

#include "grader/base/error.hpp"
#include "grader/base/files.hpp"
#include "grader/base/hash.hpp"
#include "tests/support/encoding.hpp"
#include "tests/support/folder.hpp"

namespace grade::test {

namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

std::vector<std::string> project_texts() {
  std::vector<std::string> texts;
  for (const char* folder : {"config", "exercises", "reference"}) {
    for (const auto& entry : fs::recursive_directory_iterator(source_tree() / folder)) {
      if (entry.path().extension() == ".cu" || entry.path().extension() == ".yaml") {
        texts.push_back(contents_of(entry));
      }
    }
  }
  return texts;
}

std::string reference_source() {
  return contents_of(source_tree() / "reference/05_transpose/solution.cu");
}

std::string random_bytes(std::mt19937& random, int least, int most) {
  std::string bytes(random() % 40, '\0');
  for (char& byte : bytes) {
    byte = static_cast<char>(least + random() % (most - least + 1));
  }
  return bytes;
}

std::string refusal_of(const fs::path& path) {
  try {
    return "read " + std::to_string(read_text_file(path).size());
  } catch (const InputError& error) {
    EXPECT_EQ(error.message().values.at("file"), path.string());
    return error.message().key;
  }
}

TEST(ToUtf8, KeepsEveryFileOfTheProjectAndEachOfItsLines) {
  const auto texts = project_texts();
  ASSERT_GT(texts.size(), 100U);
  for (const std::string& text : texts) {
    ASSERT_EQ(to_utf8(text), text);
    for (const std::string_view line : lines_of(text)) {
      ASSERT_EQ(to_utf8(line), line);
    }
  }
}

// ICU's own ranking takes some of these for EBCDIC or Latin-1.
TEST(ToUtf8, KeepsShortAsciiWithOrWithoutOneOtherCharacter) {
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    for (const char* other : {"", "é", "×", "中", "😀"}) {
      const std::string text = random_bytes(random, ' ', '~') + other;
      ASSERT_EQ(to_utf8(text), text);
    }
  }
}

TEST(ToUtf8, KeepsEnglishProseWithOneOtherCharacter) {
  const std::string text = "// the sum of the elements in the array is the result, 2 × n of them\n";
  EXPECT_EQ(to_utf8(text), text);
}

TEST(ToUtf8, ReadsUnicodeWithAByteOrderMark) {
  for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
    for (const std::string& text : {std::string("x"), "// 转置\r\n" + reference_source()}) {
      EXPECT_EQ(to_utf8(encoded("\uFEFF" + text, encoding)), text) << encoding;
    }
  }
  EXPECT_EQ(to_utf8("\uFEFF"), "");
}

TEST(ToUtf8, ReadsUtf16WithoutAMark) {
  for (const char* encoding : {"UTF-16LE", "UTF-16BE"}) {
    EXPECT_EQ(to_utf8(encoded(reference_source(), encoding)), reference_source()) << encoding;
  }
}

// The second byte of 診 is a backslash, which would join the next line to the comment.
TEST(ToUtf8, ReadsGbkHoweverLittleThereIs) {
  ASSERT_TRUE(encoded("診", "GBK").ends_with('\\'));
  for (const char* comment :
       {"// 診\n", "// 转置\n", "// 每个线程搬运一个元素，先读入共享内存診\n"}) {
    for (const std::string& text : {comment + reference_source(), reference_source() + comment}) {
      EXPECT_EQ(to_utf8(encoded(text, "GBK")), text);
    }
  }
}

TEST(ToUtf8, ReadsOtherEncodingsWhereTheyAreClear) {
  const std::string french = reference_source() + "// le carré est transposé\n";
  EXPECT_EQ(to_utf8(encoded(french, "windows-1252")), french);
  const std::string japanese =
      "// これはひとつのスレッドがひとつのデータをうごかすことをしめす表\n";
  EXPECT_EQ(to_utf8(encoded(japanese + japanese, "Shift_JIS")), japanese + japanese);
}

TEST(ToUtf8, TurnsAnyBytesIntoValidText) {
  std::mt19937 random(2);
  for (int round = 0; round < 5000; ++round) {
    const std::string text = to_utf8(random_bytes(random, 0, 255));
    ASSERT_EQ(encoded(text, "UTF-8"), text);
  }
}

TEST(Printable, SpellsOutWhatATerminalWouldObey) {
  EXPECT_EQ(printable("\x1b[2J\a"), "<U+001B>[2J<U+0007>");
  EXPECT_EQ(printable("a\rb\u009b"), "a<U+000D>b<U+009B>");
  EXPECT_EQ(printable("\xe2\x80\xae"), "<U+202E>");
  EXPECT_EQ(printable("\x9b"), "\uFFFD");
  EXPECT_EQ(printable("转置\t😀\r\n"), "转置\t😀\n");
}

TEST(Printable, LeavesNoControlByteInAnything) {
  std::mt19937 random(3);
  for (int round = 0; round < 5000; ++round) {
    const std::string text = printable(random_bytes(random, 0, 255));
    ASSERT_EQ(printable(text), text);
    for (const unsigned char byte : text) {
      ASSERT_TRUE((byte >= ' ' && byte != 0x7f) || byte == '\n' || byte == '\t') << text;
    }
  }
}

TEST(PlainText, IsSplitTrimmedAndPadded) {
  EXPECT_THAT(lines_of("a\r\n\nb"), ElementsAre("a", "", "b"));
  EXPECT_THAT(lines_of(""), ElementsAre());
  EXPECT_EQ(trim(" \ta b\r\n"), "a b");
  EXPECT_EQ(trim(" \n"), "");
  EXPECT_EQ(pad("转置", 6), "转置  ");
  EXPECT_EQ(pad("long", 2), "long");
}

TEST(Files, AreRefusedWithTheCause) {
  const TemporaryFolder folder;
  ASSERT_EQ(mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
  fs::create_symlink("loop", folder.path() / "loop");
  EXPECT_EQ(refusal_of(folder.path() / "absent"), "file.missing");
  EXPECT_EQ(refusal_of(folder.path() / "loop"), "file.unreadable");
  EXPECT_EQ(refusal_of(folder.path()), "file.is_folder");
  EXPECT_EQ(refusal_of(folder.path() / "pipe"), "file.not_regular");
  EXPECT_EQ(refusal_of("/dev/zero"), "file.not_regular");
  EXPECT_EQ(refusal_of(folder.write("over", std::string(k_mebibyte + 1, 'x'))), "file.too_large");
  EXPECT_EQ(refusal_of(folder.write("full", std::string(k_mebibyte, 'x'))), "read 1048576");
}

TEST(Files, MayHaveAnyLineEnds) {
  const TemporaryFolder folder;
  EXPECT_EQ(read_text_file(folder.write("mixed", "a\r\nb\rc\n\r")), "a\nb\nc\n\n");
}

TEST(Files, LieWithinAFolderByWholeNamesAndThroughLinks) {
  const TemporaryFolder folder;
  const fs::path inner = folder.write("b/file", "");
  const fs::path beside = folder.write("bb/file", "");
  fs::create_symlink("b", folder.path() / "a");
  EXPECT_TRUE(is_within(inner, folder.path() / "a"));
  EXPECT_TRUE(is_within(folder.path(), folder.path()));
  EXPECT_FALSE(is_within(beside, folder.path() / "b"));
  EXPECT_FALSE(is_within(inner, folder.path() / "absent"));
  EXPECT_FALSE(is_within("", folder.path()));
  EXPECT_THAT(list_folder(folder.path()),
              ElementsAre(folder.path() / "a", folder.path() / "b", folder.path() / "bb"));
  EXPECT_THAT(list_folder(folder.path() / "absent"), ElementsAre());
}

TEST(Hash, IsBlake2bOfThePartsAndTheirBounds) {
  EXPECT_EQ(to_hex(digest_of({})),
            "0e5751c026e543b2e8ab2eb06099daa1d1e5df47778f7787faab45cdf12fe3a8");
  EXPECT_NE(digest_of({"ab", "c"}), digest_of({"a", "bc"}));
  EXPECT_NE(digest_of({"a"}), digest_of({"a", ""}));
}

TEST(Hash, GivesRandomWordsThatFollowTheKey) {
  const auto words_for = [](std::string_view key) {
    std::vector<std::uint32_t> words(16);
    fill_with_random_words(words, digest_of({key}));
    return words;
  };
  EXPECT_EQ(words_for("a"), words_for("a"));
  EXPECT_NE(words_for("a"), words_for("b"));
  EXPECT_NE(draw_seed(), draw_seed());
  EXPECT_LT(draw_seed(), std::uint64_t{1} << 48);
}

}  // namespace

}  // namespace grade::test
