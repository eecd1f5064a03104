// Property lists and other XML, which the engine reads and writes.
#include "internal.h"

#include <deque>
#include <iomanip>

namespace cocos2d {

namespace {

struct Document {
    Document(const std::string &bytes, const char *name)
        : elements(parsed(hge_markup_parse, bytes, name)), next(elements.begin()) {}
    bool hasChildOf(const hge_element &parent) { return next != elements.end() && next->depth > parent.depth; }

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

    Lent<hge_element> elements;
    const hge_element *next;
};

// An object as the elements of a property list.
class List {
public:
    List(CCObject *value) {
        static const char *const VERSION[] = {"version", "1.0", nullptr};
        elements.push_back({"plist", nullptr, VERSION, 0, 0});
        add(value, 1);
    }

    std::vector<hge_element> elements;

private:
    void put(const char *name, uint32_t depth, const std::string &text = "") {
        elements.push_back({name, m_texts.emplace_back(hedgerow::to_utf8(text.c_str())).c_str(), nullptr, depth, 0});
    }

    void putReal(double value, int digits, uint32_t depth) {
        std::ostringstream text;
        text.imbue(std::locale::classic());
        text << std::setprecision(digits) << value;
        put("real", depth, text.str());
    }

    void add(CCObject *object, uint32_t depth) {
        if (auto *dictionary = dynamic_cast<CCDictionary *>(object)) {
            put("dict", depth);
            for (CCDictElement *each = dictionary->m_pElements; each; each = each->next) {
                put("key", depth + 1, each->getStrKey());
                add(each->getObject(), depth + 1);
            }
        } else if (auto *array = dynamic_cast<CCArray *>(object)) {
            put("array", depth);
            for (CCObject *each : Snapshot<CCObject>(array)) add(each, depth + 1);
        } else if (auto *set = dynamic_cast<CCSet *>(object)) {
            put("array", depth);
            for (CCObject *each : *set) add(each, depth + 1);
        } else if (auto *flag = dynamic_cast<CCBool *>(object)) {
            put(flag->getValue() ? "true" : "false", depth);
        } else if (auto *whole = dynamic_cast<CCInteger *>(object)) {
            put("integer", depth, std::to_string(whole->getValue()));
        } else if (auto *single = dynamic_cast<CCFloat *>(object)) {
            putReal(single->getValue(), 9, depth);
        } else if (auto *number = dynamic_cast<CCDouble *>(object)) {
            putReal(number->getValue(), 17, depth);
        } else if (auto *text = dynamic_cast<CCString *>(object)) {
            put("string", depth, text->m_sString);
        } else {
            put("string", depth);
        }
    }

    std::deque<std::string> m_texts;
};

template <typename Class> Class *readList(const char *file) {
    return dynamic_cast<Class *>(valueOf(bytesOf(file), file));
}

} // namespace

CCObject *detail::valueOf(const std::string &bytes, const char *name) {
    Document document(bytes, name);
    return document.elements ? document.takeValue() : nullptr;
}

std::string detail::listOf(CCObject *value) {
    if (!value) return "";
    List list(value);
    Lent text(hge_markup_write(list.elements.data(), list.elements.size()), 1);
    return text ? text.begin() : "";
}

CCArray *CCArray::createWithContentsOfFile(const char *file) { return readList<CCArray>(file); }
CCArray *CCArray::createWithContentsOfFileThreadSafe(const char *file) { return retained(readList<CCArray>(file)); }
CCDictionary *CCDictionary::createWithContentsOfFile(const char *file) { return readList<CCDictionary>(file); }

CCDictionary *CCDictionary::createWithContentsOfFileThreadSafe(const char *file) {
    return retained(readList<CCDictionary>(file));
}

bool CCSAXParser::parse(const char *bytes, unsigned int size) {
    Document document(std::string(bytes, size), "a text");
    if (document.elements && m_delegator) document.tell(*m_delegator, this);
    return bool(document.elements);
}

bool CCSAXParser::parse(const char *file) {
    std::string bytes = bytesOf(file);
    return parse(bytes.data(), unsigned(bytes.size()));
}

void CCPrettyPrinter::visitObject(const CCObject *object) {
    std::istringstream lines(listOf(const_cast<CCObject *>(object)));
    for (std::string line; std::getline(lines, line);) m_result += std::string(m_indent, '\t') + line + '\n';
}

bool CCDictionary::writeToFile(const char *path) {
    List list(this);
    bool isSaved = hge_markup_save(list.elements.data(), list.elements.size(), hedgerow::disk_path(path).c_str());
    if (!isSaved) CCLog("%s", hge_last_error());
    return isSaved;
}

} // namespace cocos2d
