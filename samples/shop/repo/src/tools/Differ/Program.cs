namespace Differ;

public static class Program
{
    public static int Main(string[] args) => Compare.IsSlower(double.Parse(args[0]), double.Parse(args[1])) ? 1 : 0;
}
