<?xml version="1.0" encoding="utf-8"?>
<coverage line-rate="1" branch-rate="1" version="1.9" lines-covered="3" lines-valid="3" branches-covered="0" branches-valid="0">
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