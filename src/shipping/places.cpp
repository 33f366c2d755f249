#include "shipping/places.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "definitions/outline.hpp"
#include "shipping/names.hpp"
#include "sources/language.hpp"
#include "sources/lexer.hpp"
#include "sources/notices.hpp"

namespace covscope::shipping {
namespace {

/// About this many of a repository's own files are read to learn its copyright holders.
constexpr std::size_t sampled_files = 50;

/// Returns the depth in a package after stepping into the folder `lower_name`. `outside` is the depth before that step.
/// The depth matters because some names suggest a role only near the top of a package (see `Reach`).
Reach position_inside(std::string_view lower_name, Reach outside) {
    return outside >= Reach::top_of_product ? Reach::anywhere
           : is_product_folder(lower_name)  ? Reach::top_of_product
                                            : Reach::outside_product;
}

FolderNames names_of(std::string_view folder, std::string_view top) {
    FolderNames found;
    const std::string_view inner = folder == top ? "" : below(folder, top);
    const std::string lowered = lower(inner);
    const auto in_lower_case = [&](std::string_view part) {
        return std::string_view(lowered).substr(static_cast<std::size_t>(part.data() - inner.data()), part.size());
    };
    const auto segments = segments_of(inner);
    bool spells_packages = false;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const std::string_view name = segments[i];
        const Reach position = std::exchange(found.position, position_inside(in_lower_case(name), found.position));
        spells_packages =
            spells_packages || (i >= 2 && segments[i - 2] == "src" && is_jvm_source_folder(in_lower_case(name)));
        if (spells_packages) {
            continue;
        }
        const std::string_view path(folder.begin(), name.end());
        const std::string_view pair(segments[i > 0 ? i - 1 : 0].begin(), name.end());
        if (const NameRow* both = row_named(folder_pairs(), in_lower_case(pair), Reach::top)) {
            found.named.push_back({both, path, pair});
        } else if (const NameRow* row = row_named(folder_names(), in_lower_case(name), position)) {
            found.named.push_back({row, path, name, i == 0});
        }
    }
    return found;
}

Claim claim_by(const NamedFolder& named, Basis basis, const std::string& evidence) {
    return {
        named.row->role, evidence.empty() ? basis : Basis::convention,
        fmt::format("in the {} folder '{}'{}{}", named.row->noun, named.name, evidence.empty() ? "" : ", ", evidence)};
}

bool defines_tests(const std::string& path, const std::string& text) {
    return std::ranges::any_of(definitions::outline_of(path, text), &definitions::Definition::marked);
}

bool defines_benchmarks(const std::string& path, const std::string& text) {
    static const Regex mark(R"((?m)^[ \t]*+(\[<?|@)Benchmark\b)");
    return contains(text, "Benchmark") && mark.search(sources::code_only(path, text));
}

std::string holder_named_in(const std::string& /*path*/, const std::string& text) {
    return sources::copyright_holder(text);
}

}  // namespace

const NameRow* row_named(const NameRows& rows, std::string_view lower_name, Reach position) {
    return rows.find(lower_name, [&](const NameRow& row) { return row.reach >= position; });
}

std::vector<NamedFolder> named_folders(std::string_view folder, std::string_view top) {
    return names_of(folder, top).named;
}

std::optional<Claim> stronger(const std::optional<Claim>& first, const std::optional<Claim>& second) {
    const auto rank = [](const Claim& claim) { return std::pair(claim.basis, claim.role == Role::shipped); };
    return second && (!first || rank(*second) > rank(*first)) ? second : first;
}

std::optional<Claim> strongest(const std::vector<Claim>& claims) {
    return std::accumulate(claims.begin(), claims.end(), std::optional<Claim>(), stronger);
}

bool is_foreign(const std::optional<Claim>& claim) {
    return claim && claim->role >= Role::vendored && claim->basis > Basis::guess;
}

void Places::note_routes(const Facts& package) {
    for (const std::string& route : package.routes) {
        // Skip a test or a story that lies among the routes: it is not served.
        if (row_named(file_names(), lower(file_name(route)), Reach::anywhere) != nullptr) {
            continue;
        }
        for (std::string_view folder = parent_of(route); folder != package.folder; folder = parent_of(folder)) {
            route_folders_.emplace(folder);
        }
    }
}

std::vector<Claim> Places::claims_on(const std::string& path, std::string_view top,
                                     bool (*top_counts)(const NameRow&)) {
    const auto basis_of = [&](const NameRow& row, bool is_top) {
        return row.weight == Weight::always || (is_top && row.weight != Weight::never && top_counts(row))
                   ? Basis::convention
                   : Basis::guess;
    };
    const std::string_view folder = parent_of(path);
    std::vector<Claim> claims;
    if (folder != last_folder_ || top != last_top_) {
        last_folder_ = folder;
        last_top_ = top;
        last_names_ = names_of(last_folder_, last_top_);
        std::erase_if(last_names_.named, [&](const NamedFolder& one) { return route_folders_.contains(one.path); });
    }
    for (const NamedFolder& named : last_names_.named) {
        const Basis basis = basis_of(*named.row, named.is_top);
        std::string evidence = basis == Basis::guess ? evidence_for(named, folder, true) : "";
        if (basis == Basis::guess && evidence.empty() && named.row->role == Role::vendored && is_someone_elses(path)) {
            evidence = "under someone else's copyright";
        }
        claims.push_back(claim_by(named, basis, evidence));
    }
    const Reach position = last_names_.position;
    if (const NameRow* row = row_named(file_names(), lower(file_name(path)), position)) {
        const Basis basis = basis_of(*row, position == Reach::top);
        const bool is_borne_out = basis == Basis::guess && row->role == Role::test && holds_tests(path);
        claims.push_back(
            {row->role, is_borne_out ? Basis::convention : basis, fmt::format("{} by its name", row->noun)});
    }
    return claims;
}

std::optional<Claim> Places::of_file(const std::string& path, std::string_view top, bool packed) {
    const auto any_row = +[](const NameRow&) { return true; };
    const auto only_output = +[](const NameRow& row) { return row.role == Role::generated; };
    const auto best = strongest(claims_on(path, top, packed ? only_output : any_row));
    return packed && best && best->basis == Basis::guess ? std::nullopt : best;
}

std::optional<Claim> Places::foreign_origin(const std::string& path, std::string_view top) {
    return strongest(those_that(claims_on(path, top, [](const NameRow&) { return false; }), is_foreign));
}

std::optional<Claim> Places::of_component(std::string_view folder, std::string_view top, bool by_name_alone) {
    std::optional<Claim> best;
    for (const NamedFolder& named : named_folders(folder, top)) {
        const Weight weight = named.row->weight;
        const Basis basis =
            weight == Weight::always || (weight == Weight::top && named.is_top) ? Basis::convention : Basis::guess;
        // Do not guess that a component is vendored or generated from the name of its own folder: `apps/vendor` is just
        // a component called `vendor`, while `vendor/zip` may be vendored code.
        if (basis == Basis::convention || named.row->role < Role::vendored || named.path != folder) {
            best = stronger(
                best, claim_by(named, basis,
                               basis == Basis::guess && !by_name_alone ? evidence_for(named, folder, false) : ""));
        }
    }
    return best;
}

Claim Places::of_subproject(std::string_view folder) {
    static const NameRow row{Role::vendored, "subproject", Weight::never, Reach::anywhere, {}};
    const NamedFolder named{&row, folder, folder};
    return claim_by(named, Basis::guess, evidence_for(named, folder, false));
}

bool Places::holds_tests(const std::string& path) const {
    return definitions::has_outline(path) && tree_.examined<defines_tests>(path);
}

bool Places::holds_benchmarks(const std::string& path) const {
    return tree_.examined<defines_benchmarks>(path);
}

std::string Places::evidence_for(const NamedFolder& named, std::string_view inner, bool counts_manifests) {
    const auto is_package = [&](const std::string& path) {
        static const Regex project(R"((?im)^\s*project\s*\()");
        return file_name(path) == "CMakeLists.txt" ? project.search(tree_.read(path).value_or(""))
                                                   : is_package_file(file_name(path));
    };
    if (named.row->role == Role::test) {
        return holds_test_files(named.path) ? "which holds tests" : "";
    }
    for (; named.row->role == Role::vendored && inner.size() >= named.path.size(); inner = parent_of(inner)) {
        // A manifest directly in the vendor folder only lists its contents, and is no sign of a copied package.
        const bool may_be_a_package =
            inner != named.path && (counts_manifests || (named.is_top && named.name == "vendor"));
        const auto is_there = [&](const std::string& path) { return parent_of(path) == inner; };
        for (const std::string& path :
             cached(files_in_, std::string(inner), [&] { return those_that(tree_.under(inner), is_there); })) {
            if (is_licence_file(file_name(path)) || (may_be_a_package && is_package(path))) {
                return fmt::format("with its own {}", file_name(path));
            }
        }
    }
    return "";
}

bool Places::holds_test_files(std::string_view folder) {
    const auto is_test = [&](const std::string& path) {
        const std::string_view name = file_name(path);
        const auto is_test_word = [](const std::string& word) {
            return word == "spec" || role_of_word(word) == Role::test;
        };
        // Do not count a test that lies beside the file that it tests, such as `route.test.ts` beside `route.ts`. Such
        // a folder contains product code too.
        const std::string subject = join_path(parent_of(path), name.substr(0, name.find('.'))) + extension_of(path);
        return sources::language_of(path) != nullptr &&
               std::ranges::any_of(words_in_name(stem_of(name)), is_test_word) &&
               (subject == path || !tree_.has(subject)) && holds_tests(path);
    };
    return cached(holds_test_files_, std::string(folder),
                  [&] { return std::ranges::any_of(tree_.under(folder), is_test); });
}

bool Places::is_someone_elses(const std::string& path) {
    const std::string& holder = tree_.examined<holder_named_in>(path);
    if (!holder.empty() && !own_holders_) {
        own_holders_.emplace();
        const std::size_t step = tree_.files().size() / sampled_files + 1;
        for (std::size_t i = 0, next = 0; i < tree_.files().size(); ++i) {
            const std::string& file = tree_.files()[i];
            const bool is_sampled =
                i >= next && sources::language_of(file) != nullptr && named_folders(parent_of(file), "").empty();
            next = is_sampled ? i + step : next;
            if (is_sampled || (parent_of(file).empty() && is_licence_file(file))) {
                own_holders_->push_back(tree_.examined<holder_named_in>(file));
            }
        }
    }
    return !holder.empty() && !has(*own_holders_, holder);
}

}  // namespace covscope::shipping
