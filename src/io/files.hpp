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

/// Reads a file in blocks. Every failure throws an Error that names the file.
class FileReader {
public:
    explicit FileReader(std::string path, std::size_t offset = 0);

    /// The next block, valid until the next call. Empty at the end of the file.
    std::string_view next();
    /// The rest of the file, after the blocks that `next` has returned.
    std::string rest();

private:
    /// Fills the buffer, or as much of it as the file allows. Returns the number of bytes read.
    std::size_t read_into(std::string& buffer);

    std::string path_;
    File file_;
    std::size_t size_ = 0;
    std::string block_;
};

/// Whether the bytes start with the byte order mark of UTF-16.
bool is_utf16(std::string_view bytes);
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Whether the bytes are a whole file or only its start, which may end in the middle of a character.
enum class Extent { whole, start };

/// Converts a file's bytes to UTF-8 with no byte order mark, and with LF for each CRLF or lone CR. Every file that is
/// read whole goes through this function, so parsers never see UTF-16, a byte order mark or a CR. Encodings other than
/// UTF-16 are not converted. Broken UTF-16 throws an Error at `path`.
std::string decoded(const std::string& path, std::string bytes, Extent extent = Extent::whole);

std::string read_text(const std::string& path);

/// Replaces the file whole or not at all, making its folder if need be.
void write_atomically(const std::string& path, std::string_view content);

/// Truncates the file to `size` bytes, to undo a write. Errors are ignored.
void cut_file(const std::string& path, std::size_t size);
/// Deletes the file, or empties it if its folder cannot be written. Errors are ignored.
void discard_file(const std::string& path);

bool exists(const std::string& path);
/// True only if the path is known not to exist. So it is false for a broken link, and when access to the path is
/// denied.
bool is_missing(const std::string& path);
bool is_file(const std::string& path);
bool is_folder(const std::string& path);
bool is_link(const std::string& path);
/// Nothing if the path is not a regular file, such as a pipe.
std::optional<std::size_t> size_of(const std::string& path);
std::time_t modified_at(const std::string& path);

/// Every file below the folder, sorted, each path starting with `folder`. A subfolder is skipped if `enter` returns
/// false for its path. `.git` and links to folders are never entered.
Strings files_below(const std::string& folder, const std::function<bool(const std::string&)>& enter = {});

}  // namespace covscope::io
