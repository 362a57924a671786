package dev.tinsel.runner.support.terminal;

/** How a piece of text looks where there is colour. It never carries meaning alone. */
public final class Style {
    public static final Style PLAIN = new Style("");
    public static final Style STRONG = new Style("1");
    public static final Style FAINT = new Style("2");
    public static final Style GOOD = new Style("32");
    public static final Style NOTABLE = new Style("33");
    public static final Style BAD = new Style("31");
    public static final Style CODE = new Style("36");
    public static final Style STRONG_CODE = new Style("1;36");

    /** The parameters of its escape sequence. */
    final String code;

    /** Besides the constants, there are only the {@link PrintedColours}. */
    Style(String code) {
        this.code = code;
    }

    public Styled of(String text) {
        return new Styled(text, this);
    }
}
