#include "core/language/language.h"
#include "core/model/notes/phrase.h"
#include "core/model/notes/release1text.h"
#include "core/model/status.h"
#include "tests/support/testmain.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace clgauge;

// The files in translations/, against what lupdate finds in the sources today.
class TranslationsTest : public QObject
{
    Q_OBJECT

    struct Message {
        QString source;
        QStringList forms;
        bool isPlural = false;
        bool isFinished = false;
    };
    // By context, source and disambiguation.
    using Messages = QMap<QString, Message>;

    static Message readMessage(QXmlStreamReader& xml, QString& disambiguation)
    {
        Message message{.isPlural = xml.attributes().hasAttribute("numerus")};
        while (xml.readNextStartElement()) {
            if (xml.name() == u"source") {
                message.source = xml.readElementText();
            } else if (xml.name() == u"comment") {
                disambiguation = xml.readElementText();
            } else if (xml.name() == u"translation") {
                message.isFinished = !xml.attributes().hasAttribute("type");
                if (!message.isPlural)
                    message.forms << xml.readElementText();
                while (message.isPlural && xml.readNextStartElement())
                    message.forms << xml.readElementText();
            } else {
                xml.skipCurrentElement();
            }
        }
        return message;
    }

    static Messages readMessages(const QString& path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return {};
        Messages messages;
        QString context;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"message") {
                QString disambiguation;
                const Message message = readMessage(xml, disambiguation);
                messages.insert(QStringList{context, message.source, disambiguation}.join(" | "), message);
            }
        }
        return messages;
    }

    // Each with as many empty forms as the language has.
    static Messages messagesInSources(Language language)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("found.ts");
        QStringList arguments{"app", "core", "ui", "-I", ".", "-target-language", idOf(language)};
        if (language == Language::English)
            arguments << "-pluralonly";
        QProcess lupdate;
        lupdate.setWorkingDirectory(CLGAUGE_SOURCE_DIR);
        lupdate.start(CLGAUGE_LUPDATE, arguments << "-ts" << path);
        lupdate.waitForFinished(120'000);
        return readMessages(path);
    }

    // A mnemonic counts as one, whatever its letter.
    static QStringList placeholders(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%L?(\d+|n)|&(?=\w))",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

    static QString faultOf(const Message& translated, const Message& wanted)
    {
        if (!translated.isFinished || translated.forms.contains(QString()))
            return "Not translated";
        if (translated.forms.size() != wanted.forms.size())
            return "Wrong number of plural forms";
        const auto differs = [&](const QString& form) { return placeholders(form) != placeholders(wanted.source); };
        return std::ranges::any_of(translated.forms, differs) ? "Other placeholders or mnemonics" : "";
    }

private slots:
    void initTestCase() { installTranslations(); }

    void everyTextIsTranslated_data()
    {
        QTest::addColumn<Language>("language");
        for (const Language language : everyValueOf<Language>())
            QTest::newRow(qPrintable(idOf(language))) << language;
    }

    void everyTextIsTranslated()
    {
        QFETCH(const Language, language);
        const Messages wanted = messagesInSources(language);
        QVERIFY(!wanted.isEmpty());
        Messages translated = readMessages(CLGAUGE_SOURCE_DIR "/translations/clgauge_" + idOf(language) + ".ts");
        QStringList faults;
        for (const auto& [key, message] : wanted.asKeyValueRange()) {
            if (const QString fault = faultOf(translated.take(key), message); !fault.isEmpty())
                faults << fault + ": " + key;
        }
        for (const QString& key : translated.keys())
            faults << "No longer in the sources: " + key;
        QVERIFY2(faults.isEmpty(),
                 qPrintable("See \"Adding a language\" in docs/builders/building.md.\n" + faults.join('\n')));
    }

    void everyLanguageIsCompiledIn()
    {
        QSet<QString> names;
        for (const Language language : everyValueOf<Language>()) {
            const ScopedLanguage scope(language);
            names << displayName(Status::WrongResult);
        }
        QCOMPARE(names.size(), everyValueOf<Language>().size());
    }

    void savedTextsAreShownTranslated()
    {
        const SavedText refusal(Phrase::CallFailed, "clEnqueueNDRangeKernel", "CL_INVALID_WORK_GROUP_SIZE (-54)");
        const SavedText shape = SavedText::clauses({Phrase::PackedPanels, {Phrase::BlockAnItem, 16, 6}});
        const SavedText note = SavedText::sentences({{Phrase::Crashed, "SIGSEGV", SavedText(Phrase::InKernel, "gemm")},
                                                     SavedText("Free %1 words, as they came."),
                                                     {Phrase::ShapeRefused, shape, refusal},
                                                     {Phrase::FullStop, refusal}});
        QCOMPARE(note.translated(), note.english);
        QCOMPARE(shape.key(), "PackedPanels,BlockAnItem(16,6)");

        const ScopedLanguage german(Language::German);
        QCOMPARE(note.translated(),
                 u"Der Treiber ist im Kernel gemm mit SIGSEGV abgestürzt. Free %1 words, as they came. "
                 "Der Treiber lehnte die Variante „gepackte Streifen, 16x6 je Work-Item“ ab "
                 "(clEnqueueNDRangeKernel schlug mit CL_INVALID_WORK_GROUP_SIZE (-54) fehl), daher wurde eine andere "
                 "verwendet. "
                 "clEnqueueNDRangeKernel schlug mit CL_INVALID_WORK_GROUP_SIZE (-54) fehl.");
        QCOMPARE(readRelease1Text(note.english).translated(), note.translated());

        SavedText reworded = note;
        reworded.english = "Other words.";
        QCOMPARE(reworded.translated(), note.translated());
        reworded.code[1] = QJsonArray{"OfALaterVersion"};
        QCOMPARE(reworded.translated(), "Other words.");
    }

    void everyPhraseOfRelease1IsRecognisedAsItself()
    {
        const ScopedLanguage russian(Language::Russian);
        for (int i = 0; i <= static_cast<int>(Phrase::FullStop); ++i) {
            const char* pattern = patternOf(static_cast<Phrase>(i));
            const auto filled = [](QString text) { return text.replace(u'%', u'7'); };
            QCOMPARE(readRelease1Text(filled(pattern)).translated(),
                     filled(QCoreApplication::translate("Saved", pattern)));
        }
    }

    void pluralsFollowTheCount()
    {
        const auto tests = [](int count) {
            return QCoreApplication::translate("Sidebar", "%n test(s)", nullptr, count);
        };
        {
            const ScopedLanguage russian(Language::Russian);
            QCOMPARE(tests(21), u"21 тест");
            QCOMPARE(tests(3), u"3 теста");
            QCOMPARE(tests(11), u"11 тестов");
        }
        QCOMPARE(tests(1), u"1 test");
        QCOMPARE(tests(2), u"2 tests");
    }
};

CLGAUGE_TEST(TranslationsTest)
#include "translationstest.moc"
