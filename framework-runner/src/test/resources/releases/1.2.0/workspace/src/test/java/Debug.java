import dev.tinsel.runner.Tinsel;

/** Set a breakpoint in a day, and let your IDE debug one of these two main methods. */
public class Debug {
    /** For a day other than the one that you saved last, return it here, like "2025/7". */
    static String day() {
        return Tinsel.lastSavedDay();
    }

    public static class OnInput {
        public static void main(String[] args) {
            Tinsel.runInput(day());
        }
    }

    public static class OnExamples {
        public static void main(String[] args) {
            Tinsel.runExamples(day());
        }
    }
}
