namespace Kiosk;

public static class Program
{
    public static void Main() => Console.WriteLine("Welcome");
}
