#include "io/documents.hpp"

#include <gmock/gmock.h>

#include "io/toml.hpp"
#include "support/memory.hpp"

namespace covscope::testing {

TEST(Xml, AProcessingInstructionMayStandAnywhere) {
    const auto document = io::parse_xml("pom.xml",
                                        "<?xml version=\"1.0\"?><!-- <? --><?sort a?>\n<project><?m2e\nignore?>\n"
                                        "<id>sh<?a?>op</id><code><![CDATA[<?php ?>]]></code></project><?end?>");
    const io::XmlElement* id = io::child(*document->RootElement(), "id");
    EXPECT_EQ(io::text_of(id), "shop");
    EXPECT_EQ(id->GetLineNum(), 4);
    EXPECT_EQ(io::text_of(io::child(*document->RootElement(), "code")), "<?php ?>");
}

TEST(Xml, ASecondDeclarationOrAnInstructionWithNoEndIsAnError) {
    for (const char* text : {"<a>\n<?xml version=\"1.0\"?></a>", "<a>\n<?m2e </a>"}) {
        EXPECT_THAT(error_of([&] { io::parse_xml("pom.xml", text); }),
                    ::testing::StartsWith("pom.xml:2: not valid XML"));
    }
}

TEST(Toml, TheFormsThatVersion11AddsAreRead) {
    const toml::table table = io::parse_toml("Cargo.toml", "tax = {\n  path = \"\\x74ax\\e\", # near\n}\nat = 07:30\n");
    EXPECT_EQ(table["tax"]["path"].value_or(std::string()), "tax\x1B");
    EXPECT_TRUE(table["at"].is_time());
}

}  // namespace covscope::testing
