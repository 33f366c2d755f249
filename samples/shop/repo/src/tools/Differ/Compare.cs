namespace Differ;

public static class Compare
{
    public static bool IsSlower(double before, double after) => after > before * 1.05;
}
