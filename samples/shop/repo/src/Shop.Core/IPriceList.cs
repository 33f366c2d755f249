namespace Shop.Core;

public interface IPriceList
{
    decimal PriceOf(string product);
}
