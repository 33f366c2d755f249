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

// This header and process.hpp declare all that differs between operating systems. The folders `posix` and `windows`
// each implement both.
namespace covscope::io {

/// Process-wide setup, called by the program but not by the library. After it, a write to a closed pipe or a full disk
/// returns an error instead of killing the process, the standard streams are in binary mode, and a fatal signal deletes
/// the file given to `set_draft`. Throws Error if the system cannot give file names as UTF-8.
void prepare_process();
/// Names the temporary file to delete if a signal ends the process, or null for none. The string must live until the
/// next call.
void set_draft(const char* path);

bool is_terminal(std::FILE* stream);

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
/// As `fopen`, but child processes do not inherit the file. `/dev/stdin` is standard input on every system.
File open_file(const std::string& path, const char* mode);
bool seek(std::FILE* file, std::size_t offset);
/// 0 for a pipe.
std::size_t size_of(std::FILE* file);

struct FolderEntry {
    enum class Kind { file, folder, link, other };

    std::string name;
    Kind kind = Kind::other;
};

/// The folder's entries, unsorted. On a failure it sets `error`, and returns the entries read so far.
std::vector<FolderEntry> list_folder(const std::string& path, std::error_code& error);

bool is_executable(const std::string& path);
/// The absolute path, with forward slashes. In the part that exists, links are resolved and names have the letter case
/// that they have on disk.
std::string real_path(const std::string& path);

/// Calls `read`, during which `entry_name` gives UTF-8 whatever the user's locale is.
void with_utf8_names(archive* reader, const std::function<void()>& read);
/// The entry's path, or "" if it has none.
std::string entry_name(archive_entry* entry);

}  // namespace covscope::io
