using Xunit;

public class ShopTests
{
    [Fact]
    public void ReceiptShowsTheTotal()
    {
        var cart = new Shop.Core.Cart();
        cart.Add(3);
        Assert.Equal("Total: 3", Shop.Web.Checkout.Receipt(cart));
    }

    [Fact]
    public void TwiceTheTimeIsSlower() => Assert.True(Differ.Compare.IsSlower(1, 2));
}
