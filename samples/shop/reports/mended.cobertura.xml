<?xml version="1.0" encoding="utf-8"?>
<coverage line-rate="0.8" branch-rate="0" version="1.9" lines-covered="4" lines-valid="5" branches-covered="0" branches-valid="2">
  <sources>
    <source>/home/runner/work/shop/shop/src/</source>
  </sources>
  <packages>
    <package name="Shop.Web" line-rate="1" branch-rate="1" complexity="1">
      <classes>
        <class name="Shop.Web.Checkout" filename="Shop.Web/Checkout.cs" line-rate="1" branch-rate="1" complexity="1">
          <methods>
            <method name="Receipt" signature="(Shop.Core.Cart)" line-rate="1" branch-rate="1" complexity="1">
              <lines>
                <line number="5" hits="1" branch="False" />
              </lines>
            </method>
          </methods>
          <lines>
            <line number="5" hits="1" branch="False" />
          </lines>
        </class>
      </classes>
    </package>
    <package name="Differ" line-rate="0.5" branch-rate="0" complexity="3">
      <classes>
        <class name="Differ.Compare" filename="tools/Differ/Compare.cs" line-rate="1" branch-rate="1" complexity="1">
          <methods>
            <method name="IsSlower" signature="(System.Double,System.Double)" line-rate="1" branch-rate="1" complexity="1">
              <lines>
                <line number="5" hits="1" branch="False" />
              </lines>
            </method>
          </methods>
          <lines>
            <line number="5" hits="1" branch="False" />
          </lines>
        </class>
        <class name="Differ.Program" filename="tools/Differ/Program.cs" line-rate="0" branch-rate="0" complexity="2">
          <methods>
            <method name="Main" signature="(System.String[])" line-rate="0" branch-rate="0" complexity="2">
              <lines>
                <line number="5" hits="0" branch="True" condition-coverage="0% (0/2)">
                  <conditions>
                    <condition number="21" type="jump" coverage="0%" />
                  </conditions>
                </line>
              </lines>
            </method>
          </methods>
          <lines>
            <line number="5" hits="0" branch="True" condition-coverage="0% (0/2)">
              <conditions>
                <condition number="21" type="jump" coverage="0%" />
              </conditions>
            </line>
          </lines>
        </class>
      </classes>
    </package>
    <package name="Shop.Core" line-rate="1" branch-rate="1" complexity="2">
      <classes>
        <class name="Shop.Core.Cart" filename="Shop.Core/Cart.cs" line-rate="1" branch-rate="1" complexity="2">
          <methods>
            <method name="Add" signature="(System.Decimal)" line-rate="1" branch-rate="1" complexity="1">
              <lines>
                <line number="7" hits="1" branch="False" />
              </lines>
            </method>
            <method name="Total" signature="()" line-rate="1" branch-rate="1" complexity="1">
              <lines>
                <line number="9" hits="1" branch="False" />
              </lines>
            </method>
          </methods>
          <lines>
            <line number="7" hits="1" branch="False" />
            <line number="9" hits="1" branch="False" />
          </lines>
        </class>
      </classes>
    </package>
  </packages>
</coverage>