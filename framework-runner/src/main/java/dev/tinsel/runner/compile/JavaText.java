package dev.tinsel.runner.compile;

import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.SimpleJavaFileObject;

/** A source file as the compiler reads it. It may be called anything, so that a copy of it needs no edit. */
final class JavaText extends SimpleJavaFileObject {
    private final String shownAs;
    private final String text;
    private final String className;
    private boolean read;

    /** Takes the class that the compiler is to look for in it, if it is on the source path. */
    JavaText(SourceFile file, String text, String className) {
        super(file.path().toUri(), Kind.SOURCE);
        this.shownAs = file.shownAs();
        this.text = text;
        this.className = className;
    }

    String className() {
        return className;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        read = true;
        return text;
    }

    /** Tells whether the compiler has needed it. */
    boolean wasRead() {
        return read;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return !simpleName.equals("module-info") && !simpleName.equals("package-info");
    }

    /** Words an error in this file as {@code javac} does: the place, the message, and the line with a caret. */
    String describe(Diagnostic<?> error) {
        String message = shownAs + ":" + Math.max(1, error.getLineNumber()) + ": " + error.getMessage(Locale.ROOT);
        int at = (int) Math.min(error.getPosition(), text.length());
        if (at < 0) {
            return message;
        }
        int start = text.lastIndexOf('\n', at - 1) + 1;
        String line = text.substring(start).lines().findFirst().orElse("");
        return message + "\n" + line.replace('\t', ' ') + "\n" + " ".repeat(at - start) + "^";
    }
}
