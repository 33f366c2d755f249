#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "covscope/base/error.hpp"
#include "io/stream.hpp"
#include "io/xml_characters.hpp"
#include "io/xml_piece.hpp"

namespace covscope::io {
namespace {

constexpr std::size_t deepest_element = 200;
constexpr std::size_t longest_token = std::size_t{16} << 20;
/// Small enough that a piece and its tree stay in the processor's cache.
constexpr std::size_t usual_piece = std::size_t{24} << 10;
constexpr const char* token_too_long = "a tag or text is longer than the limit of 16 MiB";

/// Whether a pugixml node or attribute is null. The handle wraps a single pointer, which is tested directly because
/// pugixml's `empty()` is a call into a shared library, and too slow to make for every node.
template <typename Handle>
bool is_null(Handle handle) {
    return std::bit_cast<const void*>(handle) == nullptr;
}

/// Cuts the stream into pieces, each ending just before a `<`. Parses each piece, and passes its elements to the
/// handler.
class XmlStreamer {
public:
    XmlStreamer(const Stream& stream, XmlHandler& handler)
        : path_(stream.path),
          next_block_(utf8_blocks(stream)),
          handler_(handler),
          line_end_(stream.first.find('\n') == std::string_view::npos && contains(stream.first, "\r") ? '\r' : '\n') {}

    void run() {
        for (std::size_t size = usual_piece; !stopped_ && fill(size);) {
            const bool is_last = unread_.size() <= size;
            const std::size_t cut = is_last ? unread_.size() : unread_.rfind('<', size);
            if (cut != std::string_view::npos && cut > 0 && read_some_of(unread_.substr(0, cut))) {
                // Each piece is parsed with the open tags in front of it. Make the next piece at least as long as those
                // tags, so that parsing them again does not dominate the time.
                size = std::max(usual_piece, open_tags_.size());
            } else if (is_last) {
                throw cut_short();
            } else if (size >= longest_token) {
                throw located(0, token_too_long);
            } else {
                size = std::min(2 * size, longest_token);
            }
        }
        if (!stopped_ && (!has_root_ || !open_tags_.empty())) {
            throw cut_short();
        }
    }

private:
    /// Reads on until more than `size` bytes are unread, or the stream ends. Returns false if no unread bytes remain.
    bool fill(std::size_t size) {
        if (unread_.size() > size) {
            return true;
        }
        blocks_.erase(0, blocks_.size() - unread_.size());
        try {
            while (blocks_.size() <= size && !ended_) {
                const std::string_view block = next_block_();
                blocks_ += block;
                ended_ = block.empty();
            }
        } catch (const Malformed& problem) {
            ended_ = true;
            broken_encoding_ = problem.what();
        }
        unread_ = blocks_;
        if (unread_.empty() && !broken_encoding_.empty()) {
            throw cut_short();
        }
        return !unread_.empty();
    }

    /// Parses the text. If it has a fault, parses only the part before the fault. Returns false if more text is needed,
    /// because the text starts with an unfinished tag or comment.
    bool read_some_of(std::string_view text) {
        const std::optional<XmlFault> fault = read(text);
        if (!fault) {
            return true;
        }
        // Try to read the part before the fault. The last `<` before the fault may lie inside a comment or a value, so
        // also try the `<` that starts the last parsed node.
        const std::size_t last_node = piece_.offset_of(piece_.last_node());
        for (const std::size_t cut :
             {fault->offset, text.substr(0, fault->offset).rfind('<'), text.substr(0, last_node).rfind('<')}) {
            if (cut > 0 && cut < text.size() && !read(text.substr(0, cut))) {
                return true;
            }
        }
        if (!fault->message.empty()) {
            throw located(fault->offset, "not valid XML: " + fault->message);
        }
        return false;
    }

    /// Parses the text and passes its elements to the handler. If it returns a fault, the handler was not called.
    std::optional<XmlFault> read(std::string_view text) {
        const XmlCharacters characters = survey_characters(text, line_end_);
        std::optional<XmlFault> fault = piece_.parse(open_tags_, text.substr(0, characters.first_illegal));
        if (characters.first_illegal != std::string_view::npos && (!fault || fault->message.empty())) {
            fault = {characters.first_illegal, "this line has a control character, or bytes that are not UTF-8"};
        }
        if (fault) {
            return fault;
        }
        const int tags = walk();
        const bool may_have_stray = tags != characters.tag_marks || stray_ampersand(text) != std::string_view::npos;
        if (const auto stray = may_have_stray && !stopped_ ? piece_.stray_character(text) : std::nullopt) {
            throw located(stray->offset, "not valid XML: " + stray->message);
        }
        lines_read_ += characters.line_ends;
        unread_.remove_prefix(text.size());
        return std::nullopt;
    }

    /// Passes the piece's elements to the handler. Returns the number of element starts and ends in the piece.
    int walk() {
        int tags = -static_cast<int>(open_.size());
        open_.clear();
        const char* const marker = piece_.last_node().name();
        for (pugi::xml_node node = piece_.first_node(); !stopped_;) {
            if (is_null(node)) {
                node = leave();
                ++tags;
                continue;
            }
            const char* const name = node.name();
            if (name == marker) {
                break;
            }
            // Below the root, only elements have names, so checking the name saves a call for the node's type.
            if (open_.empty() ? node.type() == pugi::node_element : *name != '\0') {
                enter(node, name);
                ++tags;
                node = node.first_child();
            } else {
                take_other(node);
                node = node.next_sibling();
            }
        }
        open_tags_.clear();
        for (const OpenElement& element : open_) {
            open_tags_.append("<").append(element.name).append(">");
        }
        return tags;
    }

    void enter(pugi::xml_node node, const char* name) {
        OpenElement& element = open_.emplace_back();
        element.node = node;
        element.name = name;
        latest_ = node;
        if (piece_.is_reopened(name)) {
            return;
        }
        if (open_.size() == 1 && std::exchange(has_root_, true)) {
            throw located(piece_.offset_of(node), "not valid XML: a second root element starts here");
        }
        if (open_.size() > deepest_element) {
            throw located(piece_.offset_of(node), "elements nest deeper than the limit of 200");
        }
        try {
            collect_attributes(node);
            const XmlHandler::Then then = handler_.start(element.name, XmlAttributes(attributes_));
            collects_text_ = collects_text_ || then == XmlHandler::Then::collect_text;
            stopped_ = then == XmlHandler::Then::stop;
        } catch (const Malformed& problem) {
            throw located(piece_.offset_of(node), problem.what());
        }
    }

    /// Fills `attributes_`. A repeated attribute name is an error: it suggests a damaged file in which two tags have
    /// run together.
    void collect_attributes(pugi::xml_node node) {
        // Compare each name with at most this many earlier ones, so that the time is not quadratic.
        constexpr std::size_t most_compared = 64;
        attributes_.clear();
        // Each name sets one bit, chosen by its first two letters. A name whose bit is still clear cannot be a repeat.
        std::uint64_t seen = 0;
        for (pugi::xml_attribute one = node.first_attribute(); !is_null(one); one = one.next_attribute()) {
            const char* const name = one.name();
            const std::uint64_t bit = std::uint64_t{1} << (static_cast<unsigned>(name[0] * 7 + name[1]) % 64);
            for (std::size_t i = 0; (seen & bit) != 0 && i < std::min(attributes_.size(), most_compared); ++i) {
                if (std::strcmp(attributes_[i].name, name) == 0) {
                    throw Malformed("not valid XML: the attribute " + excerpt(name) + " is given twice");
                }
            }
            seen |= bit;
            XmlAttributes::Pair& pair = attributes_.emplace_back();
            pair.name = name;
            pair.value = one.value();
        }
    }

    /// Ends the innermost open element, and gives the node after it.
    pugi::xml_node leave() {
        const OpenElement element = open_.back();
        open_.pop_back();
        try {
            handler_.end(element.name, trim(text_));
        } catch (const Malformed& problem) {
            // pugixml does not record where an element ends, so search for the end tag to get the error's line.
            const std::size_t from = piece_.offset_of(latest_);
            const std::size_t end_tag = unread_.find("</" + std::string(element.name), from);
            throw located(end_tag == std::string_view::npos ? from : end_tag, problem.what());
        }
        collects_text_ = false;
        text_.clear();
        return element.node.next_sibling();
    }

    void take_other(pugi::xml_node node) {
        const pugi::xml_node_type type = node.type();
        const std::size_t offset = piece_.offset_of(node);
        if (type == pugi::node_doctype && contains(node.value(), "<!ENTITY")) {
            throw located(unread_.find("<!ENTITY", offset),
                          "the document declares an entity, and the limit on entity declarations is 0");
        }
        if (open_.empty() && type != pugi::node_comment &&
            (has_root_ || type == pugi::node_pcdata || type == pugi::node_cdata)) {
            throw located(unread_.find_first_not_of(" \t\r\n", offset),
                          "not valid XML: this is outside the root element");
        }
        if (collects_text_ && type != pugi::node_comment && text_.append(node.value()).size() > longest_token) {
            throw located(offset, token_too_long);
        }
    }

    Error cut_short() const {
        return broken_encoding_.empty() ? located(unread_.size(), "the XML is cut short here",
                                                  "check that the step which writes it finished")
                                        : located(unread_.size(), broken_encoding_, "save it as UTF-8");
    }

    /// An Error at the line of `offset`, which counts from the start of `unread_`.
    Error located(std::size_t offset, const std::string& message, std::string fix = {}) const {
        const auto line_ends = static_cast<int>(std::ranges::count(unread_.substr(0, offset), line_end_));
        return {{path_, 1 + lines_read_ + line_ends}, message, std::move(fix)};
    }

    struct OpenElement {
        pugi::xml_node node;
        std::string_view name;
    };

    std::string path_;
    std::function<std::string_view()> next_block_;
    XmlHandler& handler_;
    char line_end_;

    std::string blocks_;
    /// The part of `blocks_` that is not yet parsed. The current piece is at its start.
    std::string_view unread_;
    int lines_read_ = 0;
    bool ended_ = false;
    /// Why the stream ended early, or "".
    std::string broken_encoding_;

    XmlPiece piece_;
    /// The start tags of the elements that earlier pieces left open, without attributes.
    std::string open_tags_;
    std::vector<OpenElement> open_;
    /// The element that was entered last.
    pugi::xml_node latest_;
    std::vector<XmlAttributes::Pair> attributes_;
    std::string text_;
    bool collects_text_ = false;
    bool has_root_ = false;
    bool stopped_ = false;
};

}  // namespace

void stream_xml(const Stream& stream, XmlHandler& handler) {
    XmlStreamer(stream, handler).run();
}

}  // namespace covscope::io
