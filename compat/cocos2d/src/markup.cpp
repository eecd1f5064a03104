// Property lists and other XML, which the engine parses.
#include "internal.h"

#include <fstream>
#include <iomanip>

namespace cocos2d {

namespace {

struct Document {
    Document(const std::string &bytes, const char *name)
        : first(hge_markup_parse(bytes.data(), bytes.size(), &count)), next(first) {
        if (!first && !bytes.empty()) CCLog("%s cannot be read: %s", name, hge_last_error());
    }
    ~Document() { hge_resource_free(first); }
    bool hasChildOf(const hge_element &parent) { return next < first + count && next->depth > parent.depth; }

    // The next element and its children, as an object in the pool.
    CCObject *takeValue() {
        const hge_element &element = *next++;
        std::string kind = element.name, key;
        CCDictionary *dictionary = kind == "dict" ? CCDictionary::create() : nullptr;
        CCArray *array = kind == "array" || kind == "plist" ? CCArray::create() : nullptr;
        while (hasChildOf(element)) {
            if (!strcmp(next->name, "key")) key = next++->text;
            else if (CCObject *value = takeValue(); dictionary) dictionary->setObject(value, key);
            else if (array) array->addObject(value);
        }
        if (dictionary) return dictionary;
        if (array) return kind == "plist" ? array->lastObject() : array;
        return CCString::create(kind == "true" ? "1" : kind == "false" ? "0" : element.text);
    }

    void tell(CCSAXDelegator &delegator, void *parser) {
        const hge_element &element = *next++;
        delegator.startElement(parser, element.name, const_cast<const char **>(element.attributes));
        if (element.text[strspn(element.text, " \t\r\n")])
            delegator.textHandler(parser, element.text, int(strlen(element.text)));
        while (hasChildOf(element)) tell(delegator, parser);
        delegator.endElement(parser, element.name);
    }

    size_t count = 0;
    const hge_element *first, *next;
};

template <typename Class> Class *readList(const char *file) {
    Document document(bytesOf(file), file);
    return document.first ? dynamic_cast<Class *>(document.takeValue()) : nullptr;
}

template <typename Class> Class *retained(Class *object) { return object ? (object->retain(), object) : nullptr; }

std::string tagged(const std::string &tag, const std::string &text) {
    std::string escaped;
    for (char letter : text)
        escaped += letter == '&'    ? "&amp;"
                   : letter == '<'  ? "&lt;"
                   : letter == '>'  ? "&gt;"
                   : letter == '\r' ? "&#13;"
                                    : std::string(1, letter);
    return '<' + tag + '>' + hedgerow::to_utf8(escaped.c_str()) + "</" + tag + '>';
}

std::string real(double value, int digits) {
    std::ostringstream text;
    return text.imbue(std::locale::classic()), text << std::setprecision(digits) << value, tagged("real", text.str());
}

} // namespace

CCArray *CCArray::createWithContentsOfFile(const char *file) { return readList<CCArray>(file); }
CCArray *CCArray::createWithContentsOfFileThreadSafe(const char *file) { return retained(readList<CCArray>(file)); }
CCDictionary *CCDictionary::createWithContentsOfFile(const char *file) { return readList<CCDictionary>(file); }
CCDictionary *CCDictionary::createWithContentsOfFileThreadSafe(const char *file) {
    return retained(readList<CCDictionary>(file));
}

bool CCSAXParser::parse(const char *bytes, unsigned int size) {
    Document document(std::string(bytes, size), "a text");
    if (document.first && m_delegator) document.tell(*m_delegator, this);
    return document.first;
}

bool CCSAXParser::parse(const char *file) {
    std::string bytes = bytesOf(file);
    return parse(bytes.data(), unsigned(bytes.size()));
}

void CCPrettyPrinter::visitObject(const CCObject *given) {
    auto *object = const_cast<CCObject *>(given);
    auto inside = [this](const std::string &tag, const std::function<void()> &write) {
        line('<' + tag + '>'), m_indent++, write(), m_indent--, line("</" + tag + '>');
    };
    if (auto *dictionary = dynamic_cast<CCDictionary *>(object)) {
        inside("dict", [&] {
            for (CCDictElement *each = dictionary->m_pElements; each; each = each->next)
                line(tagged("key", each->getStrKey())), visitObject(each->getObject());
        });
    } else if (auto *array = dynamic_cast<CCArray *>(object))
        inside("array", [&] {
            for (CCObject *each : Snapshot<CCObject>(array)) visitObject(each);
        });
    else if (auto *set = dynamic_cast<CCSet *>(object))
        inside("array", [&] {
            for (CCObject *each : *set) visitObject(each);
        });
    else if (auto *flag = dynamic_cast<CCBool *>(object)) line(flag->getValue() ? "<true/>" : "<false/>");
    else if (auto *whole = dynamic_cast<CCInteger *>(object))
        line(tagged("integer", std::to_string(whole->getValue())));
    else if (auto *single = dynamic_cast<CCFloat *>(object)) line(real(single->getValue(), 9));
    else if (auto *number = dynamic_cast<CCDouble *>(object)) line(real(number->getValue(), 17));
    else line(tagged("string", dynamic_cast<CCString *>(object) ? static_cast<CCString *>(object)->m_sString : ""));
}

// A failure leaves the file that was there.
bool CCDictionary::writeToFile(const char *path) {
    CCPrettyPrinter printer;
    std::string target = hedgerow::disk_path(path), draft = target + ".new";
    std::ofstream file(draft, std::ios::binary);
    printer.visitObject(this);
    file << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n"
         << printer.getResult() << "</plist>\n",
        file.close();
    if (file && !rename(draft.c_str(), target.c_str())) return true;
    return CCLog("%s cannot be written: %s", path, strerror(errno)), remove(draft.c_str()), false;
}

} // namespace cocos2d
