// A helper program for tests/accuracy/imports. Its argument is a checkout. Standard input lists the checkout's files,
// with a zero byte after each path. The program prints one line for each import in the packages' scripts: the script,
// the imported name, and the files that the import loads.
#include <exception>
#include <iostream>
#include <string>

#include "base/paths.hpp"
#include "io/files.hpp"
#include "manifests/discover.hpp"
#include "shipping/imports.hpp"
#include "shipping/policy.hpp"
#include "sources/language.hpp"

namespace covscope {
namespace {

void print_imports_in(const std::string& root) {
    Strings paths;
    for (std::string path; std::getline(std::cin, path, '\0');) {
        paths.push_back(path);
    }
    const Tree tree(paths, {}, [&](const std::string& path) { return io::read_text(join_path(root, path)); });
    const Discovery found = manifests::discover(
        {.tree = tree, .root = root, .is_copy = shipping::copy_finder(tree), .on_error = [](const Error&) {}});
    shipping::ImportResolver resolver(tree, found.components);
    for (const Component& package : found.components) {
        for (const Candidate& file : package.facts.candidates) {
            if (!sources::belongs_to(file.path, sources::Family::javascript)) {
                continue;
            }
            const sources::Imports& imports = sources::imports_in(tree, file.path);
            const auto resolved = resolver.resolve(package, file.path, imports);
            for (std::size_t i = 0; i < imports.size(); ++i) {
                std::cout << file.path << '\t' << imports[i].name;
                for (const std::string* target : resolved[i]->files) {
                    std::cout << '\t' << *target;
                }
                std::cout << '\n';
            }
        }
    }
}

}  // namespace
}  // namespace covscope

int main(int argc, char** argv) {
    try {
        covscope::print_imports_in(argc > 1 ? argv[1] : ".");
    } catch (const std::exception& problem) {
        std::cerr << problem.what() << '\n';
        return 2;
    }
    return 0;
}
