#include "io/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include <boost/filesystem.hpp>
#include <boost/locale/utf.hpp>

#include "base/paths.hpp"
#include "covscope/base/error.hpp"

namespace covscope::io {
namespace {

namespace fs = boost::filesystem;

constexpr std::size_t block_size = std::size_t{128} * 1024;

Error unreadable(const std::string& path, const std::string& why) {
    return {{path}, "cannot be read: " + why, "check its path and its permissions"};
}

void write_file(const fs::path& path, std::string_view content) {
    std::FILE* file = open_file(path.string(), "wb").release();
    const bool written = file != nullptr && std::fwrite(content.data(), 1, content.size(), file) == content.size();
    if (file == nullptr || std::fclose(file) != 0 || !written) {
        throw fs::filesystem_error("write", boost::system::error_code(errno, boost::system::generic_category()));
    }
}

std::string from_utf16(const std::string& path, std::string_view bytes, Extent extent) {
    namespace utf = boost::locale::utf;
    const std::size_t high = bytes[0] == '\xFF' ? 1 : 0;
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i] = static_cast<char16_t>(static_cast<unsigned char>(bytes[2 * i + high]) << 8U |
                                         static_cast<unsigned char>(bytes[2 * i + 1 - high]));
    }
    std::string text;
    utf::code_point code = 0;
    for (auto next = units.cbegin();
         next != units.cend() &&
         utf::is_valid_codepoint(code = utf::utf_traits<char16_t>::decode(next, units.cend()));) {
        utf::utf_traits<char>::encode(code, std::back_inserter(text));
    }
    if (code == utf::illegal || (extent == Extent::whole && (code == utf::incomplete || bytes.size() % 2 != 0))) {
        throw Error({path, line_at(text, text.size())},
                    code == utf::illegal ? "it starts as UTF-16, but this line is not"
                                         : "its UTF-16 ends inside a character; the file may be cut short",
                    "save it as UTF-8");
    }
    return text;
}

/// Turns each CRLF or lone CR into LF. It works in place, because test results can reach hundreds of megabytes.
void end_lines_with_lf(std::string& text) {
    std::size_t kept = text.find('\r');
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
        }
    }
    text.resize(std::min(kept, text.size()));
}

}  // namespace

FileReader::FileReader(std::string path, std::size_t offset) : path_(std::move(path)), file_(open_file(path_, "rb")) {
    if (!file_ || (offset > 0 && !seek(file_.get(), offset))) {
        throw unreadable(path_, std::strerror(errno));
    }
    size_ = size_of(file_.get());
    std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

std::string_view FileReader::next() {
    // Allocate no more than the file needs, since most files are far smaller than a block. A pipe has no size, so it
    // gets a full block.
    block_.resize(size_ > 0 ? std::min(size_ + 1, block_size) : block_size);
    return {block_.data(), read_into(block_)};
}

std::string FileReader::rest() {
    // Ask for one byte more than the file has, so that the first read also finds its end.
    std::string bytes(size_ + 1, '\0');
    bytes.resize(read_into(bytes));
    while (std::feof(file_.get()) == 0) {
        bytes += next();
    }
    return bytes;
}

std::size_t FileReader::read_into(std::string& buffer) {
    const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file_.get());
    if (std::ferror(file_.get()) != 0) {
        throw unreadable(path_, std::strerror(errno));
    }
    return size;
}

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string decoded(const std::string& path, std::string bytes, Extent extent) {
    std::string text = is_utf16(bytes) ? from_utf16(path, bytes, extent) : std::move(bytes);
    text.erase(0, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    end_lines_with_lf(text);
    return text;
}

std::string read_text(const std::string& path) {
    return decoded(path, FileReader(path).rest());
}

void write_atomically(const std::string& path, std::string_view content) {
    std::string draft;
    // The signal handler holds a pointer to `draft`. Clear that pointer on return or on an exception, before `draft` is
    // destroyed.
    const std::shared_ptr<void> forget(nullptr, [](void*) { set_draft(nullptr); });
    try {
        // Write directly to a device or pipe, such as /dev/stderr, since a rename would replace it.
        if (fs::is_other(fs::status(path))) {
            write_file(path, content);
            return;
        }
        const fs::path target = real_path(path);
        fs::create_directories(target.parent_path());
        draft = (target.parent_path() / fs::unique_path(".covscope-%%%%%%%%.tmp")).string();
        set_draft(draft.c_str());
        write_file(draft, content);
        if (fs::exists(target)) {
            fs::permissions(draft, fs::status(target).permissions());
        }
        fs::rename(draft, target);
    } catch (const fs::filesystem_error& error) {
        boost::system::error_code ignored;
        fs::remove(draft, ignored);
        throw Error(Error::Kind::output, "cannot be written: " + error.code().message(), {}, {path});
    }
}

void cut_file(const std::string& path, std::size_t size) {
    boost::system::error_code ignored;
    fs::resize_file(path, size, ignored);
}

void discard_file(const std::string& path) {
    boost::system::error_code ignored;
    if (is_file(path) && !fs::remove(path, ignored)) {
        cut_file(path, 0);
    }
}

bool exists(const std::string& path) {
    boost::system::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_missing(const std::string& path) {
    boost::system::error_code ignored;
    return fs::symlink_status(path, ignored).type() == fs::file_not_found;
}

bool is_file(const std::string& path) {
    boost::system::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::exists(status) && !fs::is_directory(status);
}

bool is_folder(const std::string& path) {
    boost::system::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_link(const std::string& path) {
    boost::system::error_code ignored;
    return fs::is_symlink(path, ignored);
}

std::optional<std::size_t> size_of(const std::string& path) {
    boost::system::error_code error;
    const std::size_t size = fs::file_size(path, error);
    return error ? std::nullopt : std::optional(size);
}

std::time_t modified_at(const std::string& path) {
    boost::system::error_code ignored;
    return fs::last_write_time(path, ignored);
}

Strings files_below(const std::string& folder, const std::function<bool(const std::string&)>& enter) {
    Strings files;
    Strings waiting{folder};
    while (!waiting.empty()) {
        const std::string current = std::move(waiting.back());
        waiting.pop_back();
        const std::string start = fs::path(current).generic_string() + (current.ends_with('/') ? "" : "/");
        std::error_code error;
        for (const FolderEntry& entry : list_folder(current, error)) {
            using Kind = FolderEntry::Kind;
            std::string path = start + entry.name;
            if (entry.kind == Kind::folder && entry.name != ".git" && (!enter || enter(path))) {
                waiting.push_back(std::move(path));
            } else if (entry.kind == Kind::file || (entry.kind == Kind::link && size_of(path).has_value())) {
                files.push_back(std::move(path));
            }
        }
        // Only the top folder must be readable. An unreadable subfolder is often a container's volume that another user
        // owns, with no input in it.
        if (error && current == folder) {
            throw unreadable(folder, error.message());
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace covscope::io
