#pragma once

#include "core/model/enumnames.h"

#include <QLocale>

namespace clgauge {

enum class Language { English, German, Russian, Chinese };

// As in the names of the .ts files.
constexpr auto enumNames(Language)
{
    return std::array{"en", "de", "ru", "zh_CN"};
}

// In that language itself.
QString nativeName(Language language);

// The user's setting, which overrides the system's. It takes effect at the next start.
std::optional<Language> chosenLanguage();
void setChosenLanguage(std::optional<Language> language);

// Call once, when the application object exists. Follows the setting, or else LANGUAGE and the system's locale.
void installTranslations();
Language interfaceLanguage();

// While it lives, this thread's texts and the default locale's numbers are those of one language, whatever the window's
// is. Exports are made within one.
class ScopedLanguage
{
public:
    explicit ScopedLanguage(Language language);
    ~ScopedLanguage();
    Q_DISABLE_COPY_MOVE(ScopedLanguage)

private:
    std::optional<Language> m_outerLanguage;
    QLocale m_outerLocale;
};

} // namespace clgauge
