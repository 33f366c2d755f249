#include "audit/state.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/md5.hpp"
#include "base/paths.hpp"
#include "covscope/base/error.hpp"
#include "io/files.hpp"

namespace covscope::audit {
namespace {

std::string checksum_of(std::string_view text) {
    return fmt::format("{:08x}", md5_start_of(text));
}

}  // namespace

SavedBaseline::SavedBaseline(const std::string& folder, const std::string& name, Strings only) {
    sort_unique(only);
    // The extensions are chosen so that no search for reports picks up these files.
    const std::string stem = join_path(folder, only.empty() ? name : name + "-" + checksum_of(join(only, "\n")));
    path_ = stem + ".baseline";
    checksum_path_ = stem + ".checksum";
}

bool SavedBaseline::exists() const {
    return io::exists(path_) || io::exists(checksum_path_);
}

std::optional<std::string> SavedBaseline::damage() const {
    if (!io::size_of(path_)) {
        return "is missing";
    }
    if (!io::size_of(checksum_path_)) {
        return "has lost its checksum";
    }
    try {
        const bool is_intact = trim(io::read_text(checksum_path_)) == checksum_of(io::read_text(path_));
        return is_intact ? std::nullopt : std::optional("does not match its checksum");
    } catch (const Error& error) {
        return error.what();
    }
}

void SavedBaseline::save(const std::string& text) const {
    if (const std::string folder(parent_of(path_)); !io::exists(folder)) {
        io::write_atomically(folder + "/.gitignore", "*\n");
    }
    io::write_atomically(path_, text);
    io::write_atomically(checksum_path_, checksum_of(io::decoded(path_, text)) + "\n");
}

void SavedBaseline::discard() const {
    for (const std::string& file : {path_, checksum_path_}) {
        if (io::is_file(file)) {
            io::discard_file(file);
        }
    }
}

Strings saved_files_in(const std::string& folder) {
    const auto no_subfolder = [](const std::string&) { return false; };
    return those_that(io::is_folder(folder) ? io::files_below(folder, no_subfolder) : Strings{},
                      [](const std::string& file) {
                          return one_of(extension_of(file), {".baseline", ".checksum"});
                      });
}

}  // namespace covscope::audit
