#include "io/archive.hpp"

#include <array>
#include <cstddef>
#include <memory>

#include <archive.h>
#include <archive_entry.h>

#include "base/paths.hpp"
#include "covscope/base/error.hpp"
#include "io/files.hpp"

namespace covscope::io {
namespace {

constexpr std::size_t most_entries = 1'000'000;
constexpr std::size_t largest_text = std::size_t{64} << 20;

Error damaged_archive(const std::string& path, archive* reader) {
    const char* why = archive_error_string(reader);
    return {{path},
            std::string("not a whole zip or tar archive: ") + (why != nullptr ? why : "it is cut short"),
            "pass a package, an archive, a publish folder, a *.deps.json, or the install log of CMake or Meson"};
}

std::string entry_text(const std::string& path, archive* reader) {
    std::string bytes;
    std::array<char, 65536> block;
    for (la_ssize_t size = 0; (size = archive_read_data(reader, block.data(), block.size())) != 0;) {
        if (size < 0) {
            throw damaged_archive(path, reader);
        }
        if (bytes.append(block.data(), static_cast<std::size_t>(size)).size() > largest_text) {
            throw Error({path}, "a manifest inside it is larger than the limit of 64 MiB");
        }
    }
    return decoded(path, std::move(bytes));
}

void visit_entries(const std::string& path, archive* reader, const std::function<void(const ArchiveEntry&)>& visit) {
    if (archive_read_open_filename(reader, path.c_str(), 65536) != ARCHIVE_OK) {
        throw damaged_archive(path, reader);
    }
    archive_entry* entry = nullptr;
    std::size_t count = 0;
    for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
        if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || entry_name(entry).empty()) {
            throw damaged_archive(path, reader);
        }
        if (++count > most_entries) {
            throw Error({path}, "it has more entries than the limit of 1,000,000");
        }
        if (archive_entry_filetype(entry) != AE_IFDIR) {
            visit({.path = normal_path(entry_name(entry)),
                   .executable = archive_entry_filetype(entry) == AE_IFREG && (archive_entry_perm(entry) & 0100) != 0,
                   .text = [&] { return entry_text(path, reader); }});
        }
    }
}

}  // namespace

void visit_archive(const std::string& path, const std::function<void(const ArchiveEntry&)>& visit) {
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    // Use libarchive's seekable zip reader because it refuses a truncated file: it needs the central directory, which
    // is at the end of a zip file.
    archive_read_support_format_zip_seekable(reader.get());
    archive_read_support_format_tar(reader.get());
    for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_xz,
                               archive_read_support_filter_bzip2, archive_read_support_filter_zstd}) {
        support(reader.get());
    }
    with_utf8_names(reader.get(), [&] { visit_entries(path, reader.get(), visit); });
}

}  // namespace covscope::io
