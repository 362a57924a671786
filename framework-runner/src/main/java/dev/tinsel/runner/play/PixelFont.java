package dev.tinsel.runner.play;

/** Glyphs of 3 by 5 pixels. An export draws its own, because a machine without a display often has no fonts. */
final class PixelFont {
    static final int WIDTH = 3;
    static final int HEIGHT = 5;

    /** Each entry is a character and its five rows as octal digits: {@code L44447} is four rows of 100, then 111. */
    private static final String GLYPHS = " 075557 126227 271747 371717 455711 574717 674757 771122 875757 975717"
            + " A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 M57755 N65555"
            + " O25552 P65644 Q25573 R65655 S34216 T72222 U55557 V55552 W55775 X55255 Y55222 Z71247"
            + " a03553 b46556 c03443 d13553 e02563 f12722 g35316 h44655 i20222 j10116 k45665 l62223 m07775 n06555"
            + " o02552 p65564 q35311 r05644 s03616 t27221 u05553 v05552 w05577 x05225 y55316 z07247"
            + " \"55000 $36236 %51245 &25273 \\44211 `42000 ~03600"
            + " ^02500 <12421 >42124 +02720 -00700 :02020 /11244 @25743 *00200 .00002 ,00024 #57575"
            + " (12221 )42224 ;02024 =07070 [32223 ]62226 {32623 }62326 _00007 |22222 !22202 ?61202 '22000";

    private PixelFont() {}

    /** Tells whether a letter belongs one row lower in a line of text. */
    static boolean descends(char letter) {
        return "gpqy".indexOf(letter) >= 0;
    }

    static boolean isSet(char glyph, int x, int y) {
        int at = GLYPHS.indexOf(" " + glyph);
        if (at < 0) {
            return glyph != ' ' && y > 0 && y < HEIGHT - 1;
        }
        return ((GLYPHS.charAt(at + 2 + y) - '0') >> (WIDTH - 1 - x) & 1) != 0;
    }
}
