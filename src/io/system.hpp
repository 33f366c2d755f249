#pragma once

#include <cstddef>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "covscope/base/strings.hpp"

struct archive;
struct archive_entry;

// All that differs between operating systems, with process.hpp. The folders `posix` and `windows` each implement it.
namespace covscope::io {

/// For the program, and not the library: makes a closed pipe or a full disk fail the write, keeps the standard streams
/// as bytes, and has a signal remove the file that `set_draft` names. Throws Error if file names cannot be UTF-8.
void prepare_process();
/// The temporary file that is being written, or null. The text must live until the next call.
void set_draft(const char* path);

bool is_terminal(std::FILE* stream);

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
/// As `fopen`, but no child process inherits it. `/dev/stdin` is standard input on every system.
File open_file(const std::string& path, const char* mode);
bool seek(std::FILE* file, std::size_t offset);
/// 0 for a pipe.
std::size_t size_of(std::FILE* file);

struct FolderEntry {
    enum class Kind { file, folder, link, other };

    std::string name;
    Kind kind = Kind::other;
};

/// In no order. After a failure, which `error` then holds, it gives what it has read.
std::vector<FolderEntry> list_folder(const std::string& path, std::error_code& error);

bool is_executable(const std::string& path);
/// Absolute, with forward slashes, and as far as the path exists with links followed and names in their own case.
std::string real_path(const std::string& path);

/// Calls `read`, during which `entry_name` gives UTF-8 whatever the user's locale is.
void with_utf8_names(archive* reader, const std::function<void()>& read);
/// Empty if it has none.
std::string entry_name(archive_entry* entry);

}  // namespace covscope::io
