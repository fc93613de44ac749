package usher.archive;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import usher.json.Json;

/** An element with all that is in it, and the line that it starts on. */
record XmlElement(
    long line,
    String name,
    Map<String, String> attributes,
    String text,
    List<XmlElement> children) {

  /** Reads from the start tag that the reader is at, to its end tag. */
  static XmlElement read(XMLStreamReader xml, int depth) throws XMLStreamException {
    if (depth > Json.MAX_NESTING) {
      throw new XMLStreamException(
          "it is nested more than " + Json.MAX_NESTING + " deep", xml.getLocation());
    }
    long line = xml.getLocation().getLineNumber();
    String name = xml.getLocalName();
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    StringBuilder text = new StringBuilder();
    List<XmlElement> children = new ArrayList<>();
    while (xml.next() != XMLStreamConstants.END_ELEMENT) {
      switch (xml.getEventType()) {
        case XMLStreamConstants.START_ELEMENT -> children.add(read(xml, depth + 1));
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text.append(xml.getText());
        case XMLStreamConstants.ENTITY_REFERENCE ->
            throw new XMLStreamException(
                "it uses the entity \"" + xml.getLocalName() + "\"", xml.getLocation());
        default -> {}
      }
    }
    return new XmlElement(line, name, attributes, text.toString(), children);
  }

  String attribute(String key) {
    return attributes.getOrDefault(key, "");
  }

  List<XmlElement> all(String child) {
    return children.stream().filter(one -> one.name().equals(child)).toList();
  }
}
