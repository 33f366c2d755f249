#include "io/system.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>

#include <archive.h>
#include <archive_entry.h>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope::io {
namespace {

std::atomic<const char*> current_draft = nullptr;

/// Windows calls this on a separate thread. Returning FALSE lets the default handler end the process.
BOOL WINAPI remove_draft(DWORD /*event*/) {
    constexpr int most_tries = 100;
    // Windows cannot delete an open file, so retry until the writing thread has closed it.
    for (int i = 0; i < most_tries; ++i) {
        const char* path = current_draft;
        if (path == nullptr || DeleteFileA(path) != 0) {
            break;
        }
        Sleep(20);
    }
    return FALSE;
}

/// The path with links resolved. Empty unless the path exists on a drive with a letter.
std::string final_path(const std::string& path) {
    HANDLE handle = CreateFileA(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return "";
    }
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetFinalPathNameByHandleW(handle, name.data(), static_cast<DWORD>(name.size()), 0));
    CloseHandle(handle);
    constexpr std::wstring_view prefix = LR"(\\?\)";
    return name.starts_with(prefix) && name.size() > prefix.size() + 1 && name[prefix.size() + 1] == L':'
               ? boost::locale::conv::utf_to_utf<char>(name.substr(prefix.size()))
               : "";
}

}  // namespace

void prepare_process() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCtrlHandler(remove_draft, TRUE);
    // covscope.manifest asks for the UTF-8 code page. Without that, files with non-ASCII names cannot be opened.
    if (GetACP() != CP_UTF8) {
        throw Error(Error::Kind::usage, "this Windows cannot give covscope its file names as UTF-8",
                    "use Windows 10 version 1903, Windows Server 2022 or later");
    }
}

void set_draft(const char* path) {
    current_draft = path;
}

bool is_terminal(std::FILE* stream) {
    HANDLE handle = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0 && SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

File open_file(const std::string& path, const char* mode) {
    if (path == "/dev/stdin") {
        return {stdin, [](std::FILE*) { return 0; }};
    }
    return {std::fopen(path.c_str(), (std::string(mode) + "N").c_str()), std::fclose};
}

bool seek(std::FILE* file, std::size_t offset) {
    return _fseeki64(file, static_cast<long long>(offset), SEEK_SET) == 0;
}

std::size_t size_of(std::FILE* file) {
    const long long size = _filelengthi64(_fileno(file));
    return size > 0 ? static_cast<std::size_t>(size) : 0;
}

std::vector<FolderEntry> list_folder(const std::string& path, std::error_code& error) {
    namespace fs = boost::filesystem;
    using Kind = FolderEntry::Kind;
    std::vector<FolderEntry> entries;
    boost::system::error_code failure;
    for (fs::directory_iterator entry(path, failure), end; !failure && entry != end; entry.increment(failure)) {
        boost::system::error_code ignored;
        const fs::file_status status = entry->symlink_status(ignored);
        const Kind kind = fs::is_directory(status)                      ? Kind::folder
                          : fs::is_symlink(status)                      ? Kind::link
                          : fs::is_regular_file(entry->status(ignored)) ? Kind::file
                                                                        : Kind::other;
        entries.push_back({entry->path().filename().string(), kind});
    }
    error = failure;
    return entries;
}

bool is_executable(const std::string& path) {
    return extension_of(path) == ".exe";
}

std::string real_path(const std::string& path) {
    std::string absolute = normal_path(boost::filesystem::absolute(path).generic_string());
    for (std::string_view part = absolute; contains(part, "/") && part != "/"; part = parent_of(part)) {
        if (const std::string real = final_path(std::string(part)); !real.empty()) {
            return normal_path(real + absolute.substr(part.size()));
        }
    }
    return absolute;
}

void with_utf8_names(archive* reader, const std::function<void()>& read) {
    archive_read_set_options(reader, "hdrcharset=UTF-8");
    read();
}

std::string entry_name(archive_entry* entry) {
    const wchar_t* name = archive_entry_pathname_w(entry);
    return name != nullptr ? boost::locale::conv::utf_to_utf<char>(name) : "";
}

}  // namespace covscope::io
