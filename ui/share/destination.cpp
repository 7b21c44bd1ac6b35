#include "ui/share/destination.h"

#include "ui/charts/pictures/png.h"

#include <QSettings>

namespace clgauge {

const QList<Destination>& destinations()
{
    static const QList<Destination> all{
        {"github", QT_TRANSLATE_NOOP("Share", "GitHub or GitLab"),
         QT_TRANSLATE_NOOP("Share", "Paste the picture and the text into a comment, and attach the run files."),
         TextFormat::Markdown},
        {"discourse", QT_TRANSLATE_NOOP("Share", "Discourse forum"),
         QT_TRANSLATE_NOOP("Share", "Paste both. A new member may post one picture, and no files."),
         TextFormat::Markdown},
        {"reddit", QT_TRANSLATE_NOOP("Share", "Reddit"),
         QT_TRANSLATE_NOOP("Share", "Switch to the Markdown editor before you paste the text."), TextFormat::Reddit},
        {"discord", QT_TRANSLATE_NOOP("Share", "Discord"),
         QT_TRANSLATE_NOOP("Share", "Paste both. The text fits into one message."), TextFormat::Discord},
        {"phpbb", QT_TRANSLATE_NOOP("Share", "phpBB or other BBCode forum"),
         QT_TRANSLATE_NOOP("Share", "Paste the text, and attach the saved picture."), TextFormat::BbCode,
         PictureOptions::defaultWidth, forumPngBytes},
        {"xenforo", QT_TRANSLATE_NOOP("Share", "XenForo forum"),
         QT_TRANSLATE_NOOP("Share", "Switch the editor to BB code before you paste the text."), TextFormat::XenForo},
        {"vbulletin", QT_TRANSLATE_NOOP("Share", "vBulletin forum"),
         QT_TRANSLATE_NOOP("Share", "Switch the editor to source mode before you paste the text."),
         TextFormat::VBulletin},
        {"mail", QT_TRANSLATE_NOOP("Share", "Mailing list or Bugzilla"),
         QT_TRANSLATE_NOOP("Share", "Plain ASCII in 72 columns, and a smaller picture to attach."), TextFormat::Ascii,
         1035},
        {"page", QT_TRANSLATE_NOOP("Share", "Web page"),
         QT_TRANSLATE_NOOP("Share", "One HTML file that holds the picture too."), TextFormat::Html},
        {"spreadsheet", QT_TRANSLATE_NOOP("Share", "Spreadsheet or slides"),
         QT_TRANSLATE_NOOP("Share", "CSV with every row, and a larger picture."), TextFormat::Csv, 2760},
        {"script", QT_TRANSLATE_NOOP("Share", "Script"),
         QT_TRANSLATE_NOOP("Share", "JSON with every row, and the same fields as the CSV."), TextFormat::Json},
    };
    return all;
}

ShareSettings ShareSettings::remembered()
{
    const QSettings stored;
    const QString id = stored.value("share/destination").toString();
    const auto found = std::ranges::find_if(destinations(), [&](const Destination& known) { return id == known.id; });
    ShareSettings settings{found == destinations().end() ? 0 : found - destinations().begin()};
    const int width = stored.value("share/width", destinations()[settings.destination].width).toInt();
    settings.picture.width = std::clamp(width, PictureOptions::minWidth, PictureOptions::maxWidth);
    settings.language = enumFromId<Language>(stored.value("share/language").toString()).value_or(Language::English);
    settings.picture.dark = stored.value("share/dark").toBool();
    settings.picture.rows.kind = stored.value("share/allRows").toBool() ? RowChoice::All : RowChoice::Changed;
    if (stored.value("share/bestRows").toBool())
        settings.picture.rows.kind = RowChoice::Best;
    // Whoever asked for all rows before there were cards wants them in the picture too.
    const bool isFull = stored.value("share/fullPicture", stored.value("share/allRows")).toBool();
    settings.picture.layout = isFull ? PictureLayout::Full : PictureLayout::Card;
    return settings;
}

void ShareSettings::remember() const
{
    QSettings stored;
    stored.setValue("share/destination", destinations()[destination].id);
    stored.setValue("share/language", idOf(language));
    stored.setValue("share/width", picture.width);
    stored.setValue("share/dark", picture.dark);
    // One chart is a choice for one post.
    if (picture.layout == PictureLayout::OneChart)
        return;
    stored.setValue("share/allRows", picture.rows.kind == RowChoice::All);
    stored.setValue("share/bestRows", picture.rows.kind == RowChoice::Best);
    stored.setValue("share/fullPicture", picture.layout == PictureLayout::Full);
}

} // namespace clgauge
