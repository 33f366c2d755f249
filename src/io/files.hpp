#pragma once

#include <cstddef>
#include <cstdio>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "io/system.hpp"

namespace covscope::io {

/// Reads a file in blocks. Every failure is an Error that names it.
class FileReader {
public:
    explicit FileReader(std::string path, std::size_t offset = 0);

    /// The next block, valid until the next call, or nothing at the end.
    std::string_view next();
    /// All that `next` has not given yet.
    std::string rest();

private:
    std::string path_;
    File file_;
    std::size_t size_ = 0;
    std::string block_;
};

/// Whether the bytes start with the byte order mark of UTF-16.
bool is_utf16(std::string_view bytes);
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// The start of a file may end inside a character.
enum class Extent { whole, start };

/// A file's bytes as UTF-8 with no byte order mark, and LF for each CRLF or lone CR. All text that is read whole comes
/// through here, so no parser deals with those. Other encodings pass through; broken UTF-16 is an Error at `path`.
std::string decoded(const std::string& path, std::string bytes, Extent extent = Extent::whole);

std::string read_text(const std::string& path);

/// Replaces the file whole or not at all, making its folder if need be.
void write_atomically(const std::string& path, std::string_view content);

/// These two do what they can, for taking back what was written.
void cut_file(const std::string& path, std::size_t size);
/// In a folder that cannot be written, it empties the file.
void discard_file(const std::string& path);

bool exists(const std::string& path);
bool is_file(const std::string& path);
bool is_folder(const std::string& path);
bool is_link(const std::string& path);
/// Nothing for what is no regular file, such as a pipe.
std::optional<std::size_t> size_of(const std::string& path);
std::time_t modified_at(const std::string& path);

/// Every file below the folder, sorted and with the folder in front. `enter` may refuse a subfolder by its path.
/// `.git` and links to folders are never entered.
Strings files_below(const std::string& folder, const std::function<bool(const std::string&)>& enter = {});

/// Takes out the paths below `root` at which there is nothing, with one listing of each folder.
void drop_missing(const std::string& root, Strings& paths);
/// Those of the sorted paths below `root` that are symbolic links, with one listing of each folder.
Strings links_among(const std::string& root, const Strings& paths);

}  // namespace covscope::io
