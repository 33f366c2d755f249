#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

// Reading large files piece by piece, in constant memory.
namespace covscope::io {

/// A file's bytes, one block at a time.
struct Stream {
    std::string path;
    /// The first block. It is valid until `next` is called.
    std::string_view first;
    /// Gives the next block on each call, and an empty one at the end.
    std::function<std::string_view()> next;
};

/// Thrown by a handler for content that it cannot accept. The stream function rethrows it as an Error with the file and
/// line.
struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Calls `on_line` with each trimmed line that is not blank, and then `on_end`.
void stream_lines(const Stream& stream, const std::function<void(std::string_view)>& on_line,
                  const std::function<void()>& on_end);

class XmlAttributes {
public:
    struct Pair {
        const char* name;
        const char* value;
    };

    explicit XmlAttributes(std::span<const Pair> pairs) : pairs_(pairs) {}

    /// The value, which is empty when there is no such attribute.
    /// It runs several times for each line of a report, and so is inline.
    [[gnu::always_inline]] std::string_view operator[](const char* name) const {
        for (const Pair& pair : pairs_) {
            if (is_same_name(pair.name, name)) {
                return pair.value;
            }
        }
        return {};
    }

private:
    /// Compares the names inline. Attribute names are so short that calling `strcmp` would cost more than the
    /// comparison itself.
    [[gnu::always_inline]] static bool is_same_name(const char* a, const char* b) {
        for (; *a == *b; ++a, ++b) {
            if (*b == '\0') {
                return true;
            }
        }
        return false;
    }

    std::span<const Pair> pairs_;
};

class XmlHandler {
public:
    enum class Then { go_on, collect_text, stop };

    virtual ~XmlHandler() = default;
    virtual Then start(std::string_view name, const XmlAttributes& attributes) = 0;
    /// `text` is the element's trimmed text if `start` asked for it.
    virtual void end(std::string_view name, std::string_view text) = 0;
};

/// Reads XML in UTF-8, UTF-16 or ISO-8859-1. No DTD is loaded, and a document that declares an entity is refused.
void stream_xml(const Stream& stream, XmlHandler& handler);

}  // namespace covscope::io
