clgauge_layer(analysis USES catalog LINKS Boost::headers)
