#include "sources/evidence.hpp"

#include <algorithm>
#include <deque>
#include <span>
#include <string>

#include "covscope/base/text.hpp"
#include "sources/statements.hpp"

namespace covscope::sources {
namespace {

/// What a statement inherits from those around it, and gains from its attributes.
struct Setting {
    Scope scope = Scope::file;
    bool inert = false;
    bool excluded = false;
    std::string_view doubt;
};

struct Block {
    Span span;
    Setting setting;
};

void keep_first(std::string_view& kept, std::string_view reason) {
    kept = kept.empty() ? reason : kept;
}

Setting with_attributes(Setting setting, const Strings& attributes, const Rules& rules) {
    for (const std::string& attribute : attributes) {
        const auto rule = std::ranges::find_if(rules, [&](const Rule& r) { return r.pattern.search(attribute); });
        if (rule != rules.end()) {
            setting.inert |= rule->effect == Rule::Effect::inert;
            setting.excluded |= rule->effect == Rule::Effect::excludes;
            keep_first(setting.doubt, rule->reason);
        }
    }
    return setting;
}

class Judge {
public:
    Judge(const Atoms& atoms, const Grammar& grammar) : atoms_(atoms), grammar_(grammar) {}

    Evidence judge_file() {
        waiting_.push_back({.span = {0, atoms_.size()}});
        for (; !waiting_.empty() && !evidence_.certain; waiting_.pop_front()) {
            judge_block(waiting_.front());
        }
        return evidence_;
    }

private:
    void judge_block(Block block) {
        while (block.span.begin < block.span.end && !evidence_.certain) {
            const Statement statement = first_statement(atoms_, block.span, grammar_);
            block.span.begin = statement.span.end;
            block.setting = with_attributes(block.setting, statement.block_attributes, grammar_.attribute_rules);
            Setting setting = with_attributes(block.setting, statement.attributes, grammar_.attribute_rules);
            setting.excluded |= statement.excluded_by_comment;
            if (!setting.inert && !statement.shape.empty() && statement.shape != ";") {
                judge_statement(statement, setting, block);
            }
        }
    }

    void judge_statement(const Statement& statement, const Setting& setting, Block& block) {
        for (const Rule& rule : grammar_.rules) {
            if (rule.only_in.value_or(setting.scope) != setting.scope || !rule.pattern.search(statement.shape)) {
                continue;
            }
            if (rule.effect == Rule::Effect::body) {
                add_body(statement, setting, rule.reason);
            } else if (rule.effect == Rule::Effect::opens) {
                open_blocks(statement, setting, rule);
            } else if (rule.effect == Rule::Effect::heads) {
                block.setting = setting;
            } else {
                keep_first(evidence_.doubt, rule.reason);
            }
            if (rule.effect != Rule::Effect::hint) {
                return;
            }
        }
        keep_first(evidence_.doubt, "without a plain function body");
    }

    void add_body(const Statement& statement, const Setting& setting, std::string_view doubt) {
        keep_first(doubt, setting.doubt);
        keep_first(doubt, statement.conditional ? "all inside #if" : "");
        const auto atoms = std::span(atoms_).subspan(statement.span.begin, statement.span.end - statement.span.begin);
        if (!doubt.empty()) {
            keep_first(evidence_.doubted_body, doubt);
        } else if (setting.excluded || std::ranges::all_of(atoms, &Atom::excluded)) {
            evidence_.excluded = true;
        } else {
            evidence_.certain = true;
        }
    }

    void open_blocks(const Statement& statement, Setting setting, const Rule& rule) {
        setting.scope = rule.inner.value_or(setting.scope);
        keep_first(setting.doubt, rule.reason);
        for (const Span span : statement.blocks) {
            waiting_.push_back({span, setting});
        }
    }

    const Atoms& atoms_;
    const Grammar& grammar_;
    std::deque<Block> waiting_;
    Evidence evidence_;
};

}  // namespace

Evidence gather_evidence(const Atoms& nested_atoms, const Grammar& grammar) {
    return Judge(nested_atoms, grammar).judge_file();
}

}  // namespace covscope::sources
