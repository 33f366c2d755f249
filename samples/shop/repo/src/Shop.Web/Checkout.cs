namespace Shop.Web;

public static class Checkout
{
    public static string Receipt(Shop.Core.Cart cart) => $"Total: {cart.Total()}";
}
