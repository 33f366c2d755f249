// Finds the files that a web framework, such as Next.js, serves as routes. A route's folder names are parts of its URL,
// so a route in a folder called `test` is not test code.
#include <algorithm>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

struct RoutingFramework {
    /// A package uses the framework if it depends on one of these. An Nx project lists no dependencies, so it is
    /// recognised by the framework's settings file, `settings_stem`.
    Strings packages;
    std::string settings_stem;
    /// Matches the start of a route's path from the package's folder.
    Regex route;
};

const std::vector<RoutingFramework>& routing_frameworks() {
    static const std::vector<RoutingFramework> frameworks{
        {{"next"}, "next.config", Regex(R"((src/)?(pages/|app/(.*/)?(page|route|layout|default)\.\w+$))")},
        {{"nuxt"}, "nuxt.config", Regex(R"((app/|src/)?pages/.*\.(vue|[jt]sx)$|server/(api|routes)/)")},
        {{"@sveltejs/kit"}, "svelte.config", Regex(R"(src/routes/(.*/)?\+[^/]*$)")},
        {{"astro"}, "astro.config", Regex("src/pages/")},
        {{"gatsby"}, "gatsby-config", Regex("src/(pages|api)/")},
        {{"expo-router"}, "", Regex("(src/)?app/")},
        {{"@remix-run/dev", "@react-router/dev"}, "react-router.config", Regex(R"(app/routes/.*(x|/route\.[jt]s)$)")},
        {{"@tanstack/react-router", "@solidjs/start", "@builder.io/qwik-city"}, "", Regex("src/routes/")},
    };
    return frameworks;
}

bool uses_framework(const Tree& tree, const Facts& facts, const RoutingFramework& framework) {
    const auto is_needed = [&](const std::string& name) { return has(facts.packages, name, &Dependency::name); };
    const auto has_settings = [&](std::string_view extension) {
        return tree.has(join_path(facts.folder, framework.settings_stem + std::string(extension)));
    };
    return std::ranges::any_of(framework.packages, is_needed) ||
           (!framework.settings_stem.empty() && std::ranges::any_of(Words{".js", ".mjs", ".ts"}, has_settings));
}

}  // namespace

void read_routes(const Checkout& checkout, Discovery& discovery) {
    for (Component& package : discovery.components) {
        Facts& facts = package.facts;
        for (const RoutingFramework& framework : routing_frameworks()) {
            if ((package.system != BuildSystem::npm && package.system != BuildSystem::nx) ||
                !uses_framework(checkout.tree, facts, framework)) {
                continue;
            }
            for (const Candidate& candidate : facts.candidates) {
                // Folders such as `__tests__` belong to test runners and bundlers, and hold no routes.
                const std::string_view file = below(candidate.path, facts.folder);
                if (!contains(file, "/__") && framework.route.matches_start(file)) {
                    facts.routes.push_back(candidate.path);
                }
            }
        }
    }
}

}  // namespace covscope::manifests
