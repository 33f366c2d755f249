// Reads the compile_commands.json of a build such as Make or Autotools. That file names no targets, so we group the
// sources by the nearest makefile above them, and make one component of each group.
#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/native/database.hpp"
#include "manifests/native/target.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

std::string makefile_above(std::string_view path, const Tree& tree) {
    while (!path.empty()) {
        path = parent_of(path);
        for (const char* name : {"Makefile.am", "Makefile.in", "GNUmakefile", "Makefile", "makefile"}) {
            if (tree.is_tracked(join_path(path, name))) {
                return join_path(path, name);
            }
        }
    }
    return "compile_commands.json";
}

Component package_of(const std::string& makefile, native::Target& target, const Tree& tree) {
    Component package = package_at(BuildSystem::compile_commands, makefile, parent_of(makefile), "");
    for (Strings* list : {&target.sources, &target.include_folders, &target.uninstrumented}) {
        sort_unique(*list);
    }
    for (const std::string& path : target.sources) {
        package.facts.candidates.push_back({path});
    }
    append(package.facts.import_folders, target.include_folders);
    package.uses_llvm_cov = target.uses_llvm_cov;
    if (target.instrumented) {
        package.uninstrumented = target.uninstrumented;
    } else {
        package.unmeasurable = Cause{"compile_commands.json shows it compiled without coverage flags",
                                     "compile and link it with --coverage"};
    }
    // The makefile may name sources that the database lacks, because the build's platform or options turned them off.
    // Add those sources too.
    const std::string text = tree.read(makefile).value_or("");
    for (const std::string& path : tree.under(parent_of(makefile))) {
        if (native::is_translation_unit(path) && !std::ranges::binary_search(target.sources, path) &&
            makefile_above(path, tree) == makefile && contains(text, std::string(stem_of(path)) + ".")) {
            package.facts.candidates.push_back(
                {.path = path,
                 .condition = {.reason = "named in " + makefile + ", but not in compile_commands.json",
                               .possibly = 0}});
        }
    }
    return package;
}

}  // namespace

void read_compilation_databases(const Checkout& checkout, Discovery& discovery) {
    // Do nothing if a CMake or Meson build was found. Those tools write a database too, but their own readers learn
    // more.
    const auto is_native = [](const Component& one) {
        return one.system == BuildSystem::cmake || one.system == BuildSystem::meson;
    };
    if (checkout.build_folders.empty() || std::ranges::any_of(discovery.components, is_native)) {
        return;
    }
    const auto taken = files_taken(discovery);
    std::map<std::string, native::Target> by_makefile;
    for_each_build_folder(checkout, [&](const std::string& folder) {
        const auto commands = native::read_database(folder);
        const native::BuildFolder build(checkout, folder, native::paths_in(commands, checkout.tree), "");
        for (const native::CompileCommand& command : commands) {
            if (const auto file = build.repository_file(command.file); file && !taken.contains(*file)) {
                native::Target& target = by_makefile[makefile_above(*file, checkout.tree)];
                target.note_flags(command.words, {*file});
                target.sources.push_back(*file);
                append(target.include_folders, command.include_folders(build));
                sort_unique(target.include_folders);
            }
        }
    });
    for (auto& [makefile, target] : by_makefile) {
        discovery.components.push_back(package_of(makefile, target, checkout.tree));
    }
}

}  // namespace covscope::manifests
