#include "base/regex.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <atomic>

#include <fmt/core.h>
#include <pcre2.h>

namespace covscope {
namespace {

constexpr std::uint32_t match_steps = 1'000'000;
constexpr std::uint32_t match_heap_kib = 64 * 1024;

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

PCRE2_SPTR code_units(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

Strings groups_in(pcre2_match_data& data, std::string_view text) {
    const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(&data);
    Strings found;
    for (std::size_t i = 0; i < pcre2_get_ovector_count(&data); ++i) {
        const PCRE2_SIZE start = bounds[2 * i];
        found.emplace_back(start == PCRE2_UNSET ? "" : text.substr(start, bounds[2 * i + 1] - start));
    }
    return found;
}

/// Returns the slot where the calling thread keeps a PCRE2 match data block for reuse, since allocating a block costs
/// more than most matches do. The slots are static and not `thread_local`, since MinGW frees thread-local storage
/// before it runs the destructors of the objects stored there.
std::atomic<pcre2_match_data*>& spare_match_data() {
    struct alignas(64) Slot {
        std::atomic<pcre2_match_data*> data;
    };
    static std::array<Slot, 32> slots;
    static std::atomic<std::size_t> threads;
    thread_local const std::size_t own = threads++ % slots.size();
    return slots[own].data;
}

}  // namespace

struct Regex::Compiled {
    std::string pattern;
    Location origin;
    Owned<pcre2_code> code{nullptr, pcre2_code_free};
    Owned<pcre2_match_context> limits{pcre2_match_context_create(nullptr), pcre2_match_context_free};

    bool match(std::string_view text, std::uint32_t options, std::size_t from, pcre2_match_data& data) const {
        const auto run = [&](std::uint32_t more) {
            return pcre2_match(code.get(), code_units(text), text.size(), from, options | more, &data, limits.get());
        };
        int status = run(0);
        // The JIT-compiled matcher ran out of its small stack. Retry with PCRE2's interpreter, which uses the heap.
        if (status == PCRE2_ERROR_JIT_STACKLIMIT) {
            status = run(PCRE2_NO_JIT);
        }
        if (status < 0 && status != PCRE2_ERROR_NOMATCH) {
            throw Error(origin,
                        fmt::format("the regular expression {} ran past the limit of {} steps on {}", excerpt(pattern),
                                    match_steps, excerpt(text)),
                        "remove nested repetition such as (.*)* from it");
        }
        return status >= 0;
    }

    bool test(std::string_view text, std::uint32_t options) const {
        std::atomic<pcre2_match_data*>& spare = spare_match_data();
        pcre2_match_data* const kept = spare.exchange(nullptr);
        Owned<pcre2_match_data> data(kept != nullptr ? kept : pcre2_match_data_create(1, nullptr),
                                     pcre2_match_data_free);
        const bool matches = match(text, options, 0, *data);
        data.reset(spare.exchange(data.release()));
        return matches;
    }

    Owned<pcre2_match_data> room_for_groups() const {
        return {pcre2_match_data_create_from_pattern(code.get(), nullptr), pcre2_match_data_free};
    }

    template <typename Visit>
    void for_each_match(std::string_view text, Visit visit) const {
        const auto data = room_for_groups();
        for (std::size_t from = 0; from < text.size() && match(text, 0, from, *data);) {
            visit(*data);
            from = std::max(pcre2_get_ovector_pointer(data.get())[1], from + 1);
        }
    }
};

Regex::Regex(std::string_view pattern, bool ignore_case, Location origin) {
    auto compiled = std::make_shared<Compiled>(Compiled{.pattern = std::string(pattern), .origin = std::move(origin)});
    int error = 0;
    PCRE2_SIZE offset = 0;
    // PCRE2 ignores the case of non-ASCII letters only in UTF mode.
    const bool is_ascii = std::ranges::all_of(pattern, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    const std::uint32_t options =
        ignore_case ? PCRE2_CASELESS | (is_ascii ? 0 : PCRE2_MATCH_INVALID_UTF | PCRE2_UTF) : 0;
    compiled->code.reset(pcre2_compile(code_units(pattern), pattern.size(), options, &error, &offset, nullptr));
    if (!compiled->code) {
        std::array<PCRE2_UCHAR, 256> why{};
        pcre2_get_error_message(error, why.data(), why.size());
        throw Error(compiled->origin, fmt::format("{} is not a valid regular expression: {}", excerpt(pattern),
                                                  reinterpret_cast<const char*>(why.data())));
    }
    pcre2_set_match_limit(compiled->limits.get(), match_steps);
    pcre2_set_heap_limit(compiled->limits.get(), match_heap_kib);
    compiled_ = std::move(compiled);
}

Regex Regex::hot(std::string_view pattern) {
    Regex regex(pattern);
    pcre2_jit_compile(regex.compiled_->code.get(), PCRE2_JIT_COMPLETE);
    return regex;
}

bool Regex::search(std::string_view text) const {
    return compiled_->test(text, 0);
}

bool Regex::matches_start(std::string_view text) const {
    return compiled_->test(text, PCRE2_ANCHORED);
}

bool Regex::matches_whole(std::string_view text) const {
    return compiled_->test(text, PCRE2_ANCHORED | PCRE2_ENDANCHORED);
}

std::optional<Strings> Regex::groups(std::string_view text) const {
    const auto data = compiled_->room_for_groups();
    return compiled_->match(text, 0, 0, *data) ? std::optional(groups_in(*data, text)) : std::nullopt;
}

std::vector<Strings> Regex::all(std::string_view text) const {
    std::vector<Strings> matches;
    compiled_->for_each_match(text, [&](pcre2_match_data& data) { matches.push_back(groups_in(data, text)); });
    return matches;
}

std::vector<std::string_view> Regex::matches_in(std::string_view text) const {
    std::vector<std::string_view> matches;
    compiled_->for_each_match(text, [&](pcre2_match_data& data) {
        const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(&data);
        matches.push_back(text.substr(bounds[0], bounds[1] - bounds[0]));
    });
    return matches;
}

std::string regex_escaped(std::string_view text) {
    std::string result;
    for (const char c : text) {
        if (std::string_view(R"(\^$.|?*+()[]{})").find(c) != std::string_view::npos) {
            result += '\\';
        }
        result += c;
    }
    return result;
}

}  // namespace covscope
