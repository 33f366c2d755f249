<?xml version="1.0" encoding="utf-8"?>
<!-- Written for this sample, in the layout of Microsoft's collector. -->
<coverage line-rate="0.8" version="1.9">
  <packages>
    <package name="Shop.Core">
      <classes>
        <class name="Shop.Core.Cart" filename="/home/runner/work/shop/shop/src/Shop.Core/Cart.cs">
          <lines>
            <line number="7" hits="1" branch="False" />
            <line number="9" hits="1" branch="False" />
          </lines>
        </class>
      </classes>
    </package>
    <package name="Shop.Web">
      <classes>
        <class name="Shop.Web.Checkout" filename="/home/runner/work/shop/shop/src/Shop.Web/Checkout.cs">
          <lines>
            <line number="5" hits="1" branch="False" />
          </lines>
        </class>
      </classes>
    </package>
    <package name="Differ">
      <classes>
        <class name="Differ.Compare" filename="/home/runner/work/shop/shop/src/tools/Differ/Compare.cs">
          <lines>
            <line number="5" hits="1" branch="False" />
          </lines>
        </class>
        <class name="Differ.Program" filename="/home/runner/work/shop/shop/src/tools/Differ/Program.cs">
          <lines>
            <line number="5" hits="0" branch="False" />
          </lines>
        </class>
      </classes>
    </package>
  </packages>
</coverage>
