package dev.tinsel.runner.core.host;

/**
 * A line of the user's code in which a call spends time, that in the libraries which it calls included.
 *
 * @param place such as {@code Day08.java:21}
 * @param samples how many samples found the call there
 * @param allSamples how many were taken
 */
public record HotLine(String place, String method, int samples, int allSamples) {
    public long percent() {
        return Math.round(100.0 * samples / allSamples);
    }

    /** Returns the file and line, or the method for a class that was compiled without them. */
    public static String placeOf(StackTraceElement frame) {
        return frame.getFileName() == null || frame.getLineNumber() < 0
                ? frame.getClassName() + "." + frame.getMethodName()
                : frame.getFileName() + ":" + frame.getLineNumber();
    }
}
