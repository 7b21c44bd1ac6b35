#include "core/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace clgauge {
namespace {

constexpr auto languageKey = "language";
constexpr std::size_t languageCount = enumNames(Language{}).size();

thread_local std::optional<Language> scopedLanguage;
Language mainLanguage = Language::English;

// Installing and removing translators would tell every widget that the language has changed, so one stays installed
// and passes each text on.
class SwitchingTranslator : public QTranslator
{
public:
    explicit SwitchingTranslator(QObject* parent)
        : QTranslator(parent)
    {
        for (const Language language : everyValueOf<Language>())
            std::ignore = m_translators.at(static_cast<std::size_t>(language)).load(":/i18n/clgauge_" + idOf(language));
        std::ignore = m_qt.load("qtbase_" + idOf(mainLanguage), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* disambiguation, int count) const override
    {
        const Language language = scopedLanguage.value_or(mainLanguage);
        const QString ours =
            m_translators.at(static_cast<std::size_t>(language)).translate(context, text, disambiguation, count);
        return ours.isNull() && language == mainLanguage ? m_qt.translate(context, text, disambiguation, count) : ours;
    }

private:
    std::array<QTranslator, languageCount> m_translators;
    QTranslator m_qt;
};

// "3,209" is a thousand times less to some readers than to others.
void useLocale(QLocale locale)
{
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QLocale::setDefault(locale);
}

QLocale localeOf(Language language)
{
    return language == Language::English ? QLocale::c() : QLocale(idOf(language));
}

// The C locale is nobody's choice. QLocale::system() cannot tell, since it takes its name from LANGUAGE.
bool hasChosenNumbers()
{
    for (const char* variable : {"LC_ALL", "LC_NUMERIC", "LANG"}) {
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty())
            return QLocale(name).language() != QLocale::C;
    }
    return false;
}

Language systemLanguage()
{
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        for (const Language language : everyValueOf<Language>()) {
            if (QLocale(preferred).language() == QLocale(idOf(language)).language())
                return language;
        }
    }
    return Language::English;
}

} // namespace

QString nativeName(Language language)
{
    constexpr std::array<const char*, languageCount> names{"English", "Deutsch", "Русский", "简体中文"};
    return QString::fromUtf8(names.at(static_cast<std::size_t>(language)));
}

std::optional<Language> chosenLanguage()
{
    return enumFromId<Language>(QSettings().value(languageKey).toString());
}

void setChosenLanguage(std::optional<Language> language)
{
    QSettings().setValue(languageKey, language ? idOf(*language) : QString());
}

void installTranslations()
{
    mainLanguage = chosenLanguage().value_or(systemLanguage());
    useLocale(hasChosenNumbers() ? QLocale::system() : localeOf(mainLanguage));
    QCoreApplication::installTranslator(new SwitchingTranslator(QCoreApplication::instance()));
}

Language interfaceLanguage()
{
    return mainLanguage;
}

ScopedLanguage::ScopedLanguage(Language language)
    : m_outerLanguage(std::exchange(scopedLanguage, language))
{
    useLocale(localeOf(language));
}

ScopedLanguage::~ScopedLanguage()
{
    scopedLanguage = m_outerLanguage;
    QLocale::setDefault(m_outerLocale);
}

} // namespace clgauge
