package dev.tinsel.runner.play;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;

/** A GIF as a browser shows it: each frame drawn over those before. */
public record Gif(List<BufferedImage> frames, List<Integer> centiseconds) {
    /** The rows above the picture. */
    public static final int CAPTION = 30;

    public static Gif read(byte[] bytes) throws IOException {
        Gif gif = new Gif(new ArrayList<>(), new ArrayList<>());
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (var stream = ImageIO.createImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(stream);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                var data = (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                BufferedImage frame =
                        new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
                if (i > 0) {
                    frame.setData(gif.frames.get(i - 1).getData());
                }
                draw(
                        reader.read(i),
                        frame,
                        number(data, "ImageDescriptor", "imageLeftPosition"),
                        number(data, "ImageDescriptor", "imageTopPosition"));
                gif.frames.add(frame);
                gif.centiseconds.add(number(data, "GraphicControlExtension", "delayTime"));
            }
        }
        return gif;
    }

    /** Returns the RGB colour of a pixel of the picture; frame -1 is the last. */
    public int colour(int frame, int x, int y) {
        return frames.get(Math.floorMod(frame, frames.size())).getRGB(x, CAPTION + y) & 0xFFFFFF;
    }

    private static void draw(BufferedImage patch, BufferedImage frame, int left, int top) {
        for (int y = 0; y < patch.getHeight(); y++) {
            for (int x = 0; x < patch.getWidth(); x++) {
                if (patch.getRGB(x, y) >>> 24 != 0) {
                    frame.setRGB(left + x, top + y, patch.getRGB(x, y));
                }
            }
        }
    }

    private static int number(IIOMetadataNode data, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) data.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }
}
