#include "unit/sources/answers.hpp"

namespace covscope::testing {

TEST(RubySource, APlainMethodIsCodeWhateverStandsAroundIt) {
    expect_answer("certain", "a.rb",
                  {"class Name\n  WORD = /\\A[#a-z]+\\z/\n  def word?(text)\n    text\n  end\nend\n",
                   "module Shop\n  class << self\n    def total = 1\n  end\nend\n",
                   "class Cart\n  SQL = <<~TEXT\n    select (a #\n  TEXT\n  def self.all; 1; end\nend\n",
                   "class Cart\n  NAMES = %w[\n#a b\n]\n  private def hidden\n    1\n  end\nend\n",
                   "class Cart < Model\n  has_many :items\nend\n"});
    expect_answer("none", "a.rb", {"# def a\nrequire 'shop'\n", "=begin\ndef a\n  1\nend\n=end\n"});
    expect_answer("maybe", "a.rb", {"module Shop\n  VERSION = '1'\nend\n"});
}

TEST(DartSource, MethodsGettersAndArrowsAreCode) {
    expect_answer(
        "certain", "a.dart",
        {"int next(int n) => n + 1;", "class Cart {\n  int get total { return 1; }\n}",
         "class Cart<T> extends Box<T> {\n  @override\n  Future<List<int>> all() async {\n    return [];\n  }\n}",
         "extension on String {\n  bool get isWord => r'\\' == '${this['}']}';\n}"});
    expect_answer("none", "a.dart",
                  {"library shop;\nexport 'src/cart.dart' show Cart;", "abstract class Cart {\n  int total();\n}"});
    expect_answer("maybe", "a.dart", {"const limit = 3;", "class Cart {\n  const Cart(this.id);\n}"});
}

TEST(PhpSource, AMethodWithABodyIsCode) {
    expect_answer("certain", "a.php",
                  {"<?php\nnamespace Shop;\n#[Entity]\nfinal class Cart\n{\n    public function total(): int\n    {\n  "
                   "      return 1;\n    }\n}\n",
                   "<?php\nif (!function_exists('a')) {\n    function a() { return \"x\n}\"; }\n}\n"});
    expect_answer("none", "a.php",
                  {"<?php\ninterface Cart\n{\n    public function total(): int;\n}\n",
                   "<?php\nclass Oops extends Exception\n{\n}\n"});
}

}  // namespace covscope::testing
