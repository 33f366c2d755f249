#include "io/system.hpp"

#include <atomic>
#include <clocale>
#include <csignal>

#include <archive_entry.h>
#include <boost/filesystem/operations.hpp>
#include <sys/stat.h>
#include <unistd.h>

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

}  // namespace

void prepare_process() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal_number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        // One that the caller ignores, as `nohup` does, stays ignored.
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

// libarchive gives names in the thread's locale, and in the default one it has none that are not ASCII.
void with_utf8_names(archive* /*reader*/, const std::function<void()>& read) {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const std::unique_ptr<std::remove_pointer_t<locale_t>, locale_t (*)(locale_t)> previous(uselocale(utf8), uselocale);
    read();
}

std::string entry_name(archive_entry* entry) {
    const char* name = archive_entry_pathname(entry);
    return name != nullptr ? name : "";
}

}  // namespace covscope::io

#ifdef COVSCOPE_STATIC
// A static program has no locales to load, so the linker sends libarchive's question for the character set here.
extern "C" const char* __wrap_nl_langinfo(int /*item*/) {  // NOLINT(readability-identifier-naming)
    return "UTF-8";
}
#endif
