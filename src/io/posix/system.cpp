#include "io/system.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <string_view>
#include <thread>

#include <archive_entry.h>
#include <boost/filesystem/operations.hpp>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/paths.hpp"

namespace covscope::io {
namespace {

std::atomic<const char*> current_draft = nullptr;

void remove_draft_and_end(int signal_number) {
    if (const char* path = current_draft) {
        unlink(path);
    }
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

FolderEntry::Kind kind_of_entry(DIR* listing, const dirent& entry) {
    using Kind = FolderEntry::Kind;
    // Some file systems leave the entry's type out of their listings, so fall back on `fstatat`.
    struct stat status {};
    if (entry.d_type == DT_UNKNOWN && fstatat(dirfd(listing), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return Kind::other;
    }
    if (entry.d_type == DT_REG || S_ISREG(status.st_mode)) {
        return Kind::file;
    }
    if (entry.d_type == DT_LNK || S_ISLNK(status.st_mode)) {
        return Kind::link;
    }
    return entry.d_type == DT_DIR || S_ISDIR(status.st_mode) ? Kind::folder : Kind::other;
}

}  // namespace

void prepare_process() {
#ifdef __GLIBC__
    // Limit the number of heaps, to save memory. By default glibc gives each thread its own heap, and the free memory
    // in that heap stays unused after the thread ends.
    mallopt(M_ARENA_MAX, static_cast<int>(std::max(2U, std::thread::hardware_concurrency())));
#endif
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal_number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        // If the parent process told us to ignore this signal, as `nohup` does, keep ignoring it.
        if (std::signal(signal_number, remove_draft_and_end) == SIG_IGN) {
            std::signal(signal_number, SIG_IGN);
        }
    }
}

void set_draft(const char* path) {
    current_draft = path;
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

File open_file(const std::string& path, const char* mode) {
    if (path == "/dev/stdin") {
        return {stdin, [](std::FILE*) { return 0; }};
    }
    return {std::fopen(path.c_str(), (std::string(mode) + "e").c_str()), std::fclose};
}

bool seek(std::FILE* file, std::size_t offset) {
    return fseeko(file, static_cast<off_t>(offset), SEEK_SET) == 0;
}

std::size_t size_of(std::FILE* file) {
    struct stat status {};
    return fstat(fileno(file), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

// Uses `readdir` directly for speed. Boost 1.74 makes a system call for each entry's type, although `readdir` already
// returns the type.
std::vector<FolderEntry> list_folder(const std::string& path, std::error_code& error) {
    std::vector<FolderEntry> entries;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(path.c_str()), closedir);
    while (listing) {
        errno = 0;
        const dirent* entry = readdir(listing.get());
        if (entry == nullptr) {
            break;
        }
        if (const std::string_view name = entry->d_name; name != "." && name != "..") {
            entries.push_back({std::string(name), kind_of_entry(listing.get(), *entry)});
        }
    }
    error.assign(errno, std::generic_category());
    return entries;
}

bool is_executable(const std::string& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 && (status.st_mode & S_IXUSR) != 0;
}

std::string real_path(const std::string& path) {
    boost::system::error_code error;
    const boost::filesystem::path absolute = boost::filesystem::absolute(path);
    const boost::filesystem::path real = boost::filesystem::weakly_canonical(absolute, error);
    return normal_path((error ? absolute : real).string());
}

// Switches the thread to a UTF-8 locale during `read`. libarchive converts entry names to the thread's locale, and
// returns null for a name that the default "C" locale cannot represent.
void with_utf8_names(archive* /*reader*/, const std::function<void()>& read) {
    // macOS may lack the locale "C.UTF-8", so fall back on "UTF-8".
    static const locale_t utf8 = [] {
        const locale_t usual = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return usual != nullptr ? usual : newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
    }();
    const std::unique_ptr<std::remove_pointer_t<locale_t>, locale_t (*)(locale_t)> previous(uselocale(utf8), uselocale);
    read();
}

std::string entry_name(archive_entry* entry) {
    const char* name = archive_entry_pathname(entry);
    return name != nullptr ? name : "";
}

}  // namespace covscope::io

#ifdef COVSCOPE_STATIC
// Makes libarchive use UTF-8 in a static build, which cannot load locales. libarchive asks `nl_langinfo` for the
// character set, and the linker redirects that call to this function.
extern "C" const char* __wrap_nl_langinfo(int /*item*/) {  // NOLINT(readability-identifier-naming)
    return "UTF-8";
}
#endif
