namespace Shop.Core;

public class Cart
{
    private decimal total;

    public void Add(decimal price) => total += price;

    public decimal Total() => Math.Round(total, 2);
}
