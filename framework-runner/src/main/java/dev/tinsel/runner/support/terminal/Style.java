package dev.tinsel.runner.support.terminal;

/** How a piece of text looks where there is colour. It never carries meaning alone. */
public enum Style {
    PLAIN(""),
    STRONG("1"),
    FAINT("2"),
    GOOD("32"),
    NOTABLE("33"),
    BAD("31");

    final String code;

    Style(String code) {
        this.code = code;
    }

    public Styled of(String text) {
        return new Styled(text, this);
    }
}
