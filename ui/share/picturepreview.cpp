#include "ui/share/picturepreview.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace clgauge {
namespace {

constexpr int previewMargin = 10;

} // namespace

PicturePreview::PicturePreview()
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::OpenHandCursor);
    setAccessibleName(tr("Preview of the picture"));
    setToolTip(tr("Drag the picture into a browser, a mail or a folder."));
}

void PicturePreview::setPicture(const QByteArray& png)
{
    m_image = QImage::fromData(png);
    m_scaled = {};
    updateGeometry();
    update();
}

QSize PicturePreview::shownSize(int width) const
{
    if (m_image.isNull())
        return {0, 0};
    const int shown = std::clamp(width - 2 * previewMargin, 1, m_image.width() / 2);
    return {shown, m_image.height() * shown / m_image.width()};
}

int PicturePreview::heightForWidth(int width) const
{
    return shownSize(width).height() + 2 * previewMargin;
}

void PicturePreview::paintEvent(QPaintEvent*)
{
    if (m_image.isNull())
        return;
    const QSize size = shownSize(width());
    if (const QSize pixels = size * devicePixelRatioF(); m_scaled.size() != pixels)
        m_scaled = QPixmap::fromImage(m_image).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter(this).drawPixmap(QRect({(width() - size.width()) / 2, previewMargin}, size), m_scaled);
}

void PicturePreview::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
}

void PicturePreview::mouseMoveEvent(QMouseEvent* event)
{
    const bool hasMoved = (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (event->buttons().testFlag(Qt::LeftButton) && hasMoved && !m_image.isNull())
        emit dragRequested();
}

} // namespace clgauge
