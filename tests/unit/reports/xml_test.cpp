#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "io/stream.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

using ::testing::StartsWith;

/// Records each element with its `v` attribute, and the text inside each `<t>` element.
class XmlTranscript : public io::XmlHandler {
public:
    Then start(std::string_view name, const io::XmlAttributes& attributes) override {
        if (name == "refused") {
            throw io::Malformed("refused");
        }
        text += fmt::format("({}{}", name, attributes["v"]);
        return name == "t" ? Then::collect_text : Then::go_on;
    }
    void end(std::string_view name, std::string_view inside) override {
        if (name == "late") {
            throw io::Malformed("refused late");
        }
        text += fmt::format("{})", inside);
    }

    std::string text;
};

/// Parses the XML in blocks, and returns what `XmlTranscript` recorded, or the error message.
std::string streamed(std::string_view xml, std::size_t block = 4099) {
    const auto next = [&] {
        const std::string_view part = xml.substr(0, block);
        xml.remove_prefix(part.size());
        return part;
    };
    XmlTranscript transcript;
    const std::string error = error_of([&] { io::stream_xml({"x", next(), next}, transcript); });
    return error.empty() ? transcript.text : error;
}

std::string repeat(std::size_t count, std::string_view text) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

std::string in_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

}  // namespace

TEST(XmlStream, ReadsTheSameWhereverAPieceEnds) {
    const std::string markup =
        "<a v='&lt;&#x41;\">'><!-- <b> & </a> --><?pi <b> ?><t> x<![CDATA[<b>&</t>]]>&amp;<!--c-->\xC3\xA9 "
        "</t><b/></a>";
    // The parser reads the XML in pieces, and ends the first piece at the last `<` within 24 KiB. Shift the markup so
    // that the 24 KiB boundary falls on each byte of the markup in turn.
    for (std::size_t shift = 0; shift < markup.size() + 10; ++shift) {
        EXPECT_EQ(streamed("<r>" + std::string((24U << 10U) - shift, ' ') + markup + "</r>"),
                  "(r(a<A\">(tx<b>&</t>&\xC3\xA9)(b)))")
            << shift;
    }
}

TEST(XmlStream, ReadsMarkupThatIsLongerThanAPiece) {
    const std::string tags = repeat(30'000, "<a>");
    const std::string word(90'000, 'w');
    EXPECT_EQ(streamed("<!DOCTYPE r [" + repeat(3000, "<!ELEMENT a ANY>") + "]><r><!--" + tags + "--><t><![CDATA[" +
                       tags + "]]></t><a v='" + word + "'/></r><!--" + tags + "-->\n"),
              "(r(t" + tags + ")(a" + word + "))");
}

TEST(XmlStream, RefusesDamageAtItsLineHoweverFarIn) {
    const std::vector<Strings> cases{{"</b>", "not valid XML: this end tag"},
                                     {"<a v=1/>", "not valid XML: an attribute"},
                                     {"<a v='1'<a/>", "not valid XML: a tag"},
                                     {"<a w='1' v='' w='2'/>", "not valid XML: the attribute 'w' is given twice"},
                                     {"<a v='a & b'/>", "not valid XML: this `&`"},
                                     {"<a v='<b/>'/>", "not valid XML: an attribute's value holds a `<`"},
                                     {"<a v='</b>'></a>", "not valid XML: an attribute's value holds a `<`"},
                                     {"&nbsp;", "not valid XML: this `&`"},
                                     {"<a v='&#0;'/>", "not valid XML: this `&`"},
                                     {std::string(3, '\0'), "not valid XML: this line has a control character"},
                                     {"<a v='\xFF'/>", "not valid XML: this line has a control character, or bytes"},
                                     {"<!-- <a> \x01 -->", "not valid XML: this line has a control character"},
                                     {"<?xml version='1.0'?><r>", "not valid XML: a declaration"},
                                     {"</r><r>", "not valid XML: a second root"},
                                     {"</r>tail", "not valid XML: this is outside the root"},
                                     {"<refused/>", "refused"}};
    for (const std::size_t lines : {0, 9000}) {
        for (const char* line_end : {"\n", "\r\n", "\r"}) {
            const std::string rows = repeat(lines, std::string("<a/>") + line_end);
            for (const Strings& one : cases) {
                EXPECT_THAT(streamed(fmt::format("<r>{0}{1}{2}{0}{1}</r>", line_end, rows, one[0])),
                            StartsWith(fmt::format("x:{}: {}", lines + 2, one[1])))
                    << one[0];
            }
        }
    }
}

TEST(XmlStream, BlamesTheEndTagForWhatAHandlerRefusesThere) {
    EXPECT_EQ(streamed("<r><late>\n<a/>\n\n</late>\n</r>"), "x:4: refused late");
    EXPECT_EQ(streamed("<r><late>" + repeat(9000, "<a/>\n") + "</late>\n</r>"), "x:9001: refused late");
}

TEST(XmlStream, RefusesTextThatIsCutAnywhereAtItsLastLine) {
    const std::string start = "<r>" + repeat(6000, "<a/>\n");
    const std::string rest = "<long v=\"1>\" w='2'><!-- <a> --><![CDATA[>]]><?pi?>\xC3\xA9</long></r>";
    for (std::size_t size = 0; size < rest.size(); ++size) {
        EXPECT_THAT(streamed(start + rest.substr(0, size)), StartsWith("x:6001: the XML is cut short here")) << size;
    }
    EXPECT_THAT(streamed("<r/><!-- a"), StartsWith("x:1: the XML is cut short here"));
    EXPECT_THAT(streamed("<?xml version='1.0'?>\n"), StartsWith("x:2: the XML is cut short here"));
}

TEST(XmlStream, ConvertsUtf16AndDeclaredLatin1) {
    for (const bool big_endian : {false, true}) {
        for (const std::size_t block : {2, 3, 5, 99}) {
            EXPECT_EQ(streamed(in_utf16(u"\uFEFF<r v='\u00E9\U0001F600'/>", big_endian), block),
                      "(r\xC3\xA9\xF0\x9F\x98\x80)");
        }
    }
    EXPECT_EQ(streamed("<?xml version='1.0' encoding='ISO-8859-1'?><r v='\xE9'/>"), "(r\xC3\xA9)");
}

TEST(XmlStream, RefusesBrokenUtf16AtItsLine) {
    EXPECT_THAT(streamed(in_utf16(u"\uFEFF<r>\n\xDC00\n</r>", false)), StartsWith("x:2: it starts as UTF-16"));
    EXPECT_THAT(streamed(in_utf16(u"\uFEFF<r/>\n", false) + "x"), StartsWith("x:2: its UTF-16 ends inside"));
}

TEST(XmlStream, AllowsTwoHundredLevels) {
    EXPECT_EQ(streamed(repeat(200, "<a>") + repeat(200, "</a>")), repeat(200, "(a") + repeat(200, ")"));
    EXPECT_EQ(streamed(repeat(201, "<a>\n")), "x:201: elements nest deeper than the limit of 200");
}

}  // namespace covscope::testing
