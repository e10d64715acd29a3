"""The stock phrases of mail clients and of people, in many languages.

Shapes such as a date beside an address do most of the work, so a language that is missing here
is still read. A phrase only settles the cases that have no telling shape.
"""

import re


def _any_of(phrases: str, before: str = "", after: str = "") -> re.Pattern[str]:
    choices = "|".join(phrase.strip() for phrase in phrases.replace("\n", "").split("/"))
    return re.compile(f"{before}(?:{choices}){after}", re.IGNORECASE)


WROTE = _any_of(r"""
    \bwrote\b / \bwrites\b / ^quoting\b / schrieb / ^zitat von / écrit / escribió / escreveu /
    scritto / schreef / \bskrev\b / skrifaði / kirjoitti / kirjutas / napisał / pisze\b / napsal /
    nap[ií]sa[lo] / írta / a scris / yazdı / έγραψε / пишет / писал / пише\b / написав / escriure /
    rašė / rakstīja / menulis / đã viết / כתב / كتب / نوشت / लिखा / เขียน / 書きました /
    のメール / 写道 / 寫道 / 작성""")

FROM_LABEL = _any_of(
    r"""
    from / von / de / da / van / från / fra / frá / lähettäjä / saatja / od / feladó / de la /
    kimden / gönderen / από / от / от кого / від / nuo / dari / từ / מאת / من / จาก / 差出人 /
    送信者 / 发件人 / 寄件者 / 寄件人 / 보낸 ?사람 / sender / absender / expéditeur""",
    r"\W{0,2}",
    r"\*? ?[:：]",
)

ORIGINAL_MESSAGE = _any_of(r"""
    original[ -]?(?:message|nachricht|e-?mail|meddelande) / forwarded (?:message|by) /
    reply message / (?:ursprüngliche|weitergeleitete[n]?) nachricht /
    message (?:d.origine|original|transféré|réexpédié) / mensaje (?:original|reenviado) /
    mensagem (?:original|encaminhada) / messaggio (?:originale|inoltrato) /
    (?:oorspronkelijk|origineel|doorgestuurd) bericht / (?:ursprungligt|vidarebefordrat) medd /
    oprindelig medd / opprinnelig meld / alkuperäinen viesti / oryginalna wiadomość /
    wiadomość oryginalna / původní (?:zpráva|e-?mail) / eredeti üzenet / (?:orijinal|özgün) /
    (?:исходное|пересылаемое) сообщение / 元のメッセージ / 原始[邮郵]件 / 回复的原邮件 /
    원본 (?:메시지|이메일)""")

STOCK_SIGNATURE = _any_of(
    r"""
    sent (?:from|with|via|using) / get (?:outlook|bluemail|typeapp) / yahoo mail: /
    download outlook / secured (?:with|by) / von meinem .{1,40} gesendet /
    (?:gesendet|versendet) (?:von|mit|über) / outlook für / diese nachricht wurde von meinem /
    envoyé (?:de|depuis|avec|à partir) / (?:obtenir|télécharger) outlook /
    enviado (?:desde|do|de|con|com|a partir) / (?:obtener|obter o) outlook / inviato d?[ac] /
    (?:verzonden|verstuurd) (?:vanaf|met|vanuit) / skicka[td] från / hämta outlook / sendt fra /
    lähetetty / wysłane z / odesláno z / отправлено (?:с|из) / надіслано з /
    \S{1,20}から送信 / 发自我的 / 從我的 / 나의 \S{1,20} ?에서 보냄 / 내 \S{1,20} ?에서 보냄 /
    \S{1,20} gönderildi / virus-free\b""",
    r"\W{0,3}",
)

SIGN_OFF = _any_of(
    r"""
    (?:(?:with )?(?:kind|best|warm|warmest|many) )?(?:regards|wishes|thanks) / thank you / cheers /
    thanks (?:again|(?:and|&) (?:best )?regards) / best / all the best / br / rgds / thx / love /
    (?:yours )?(?:sincerely|faithfully|truly) / yours / take care / see you / bye / good luck /
    (?:mit )?(?:(?:viele|liebe|beste|schöne|freundliche|herzliche)[nm]? )?gr[üu](?:ß|ss)(?:en?)? /
    [lv]g / mfg / danke / (?:bien )?cordialement / amitiés / amicalement / bien à vous / merci /
    (?:un )?(?:saludos?|abrazos?)(?: cordiales)? / gracias / atentamente / abraços? /
    cumprimentos / atenciosamente / obrigad[oa] / (?:cordiali |distinti )?saluti / ciao / grazie /
    (?:met )?(?:vriendelijke )?groet(?:en|jes)? / mvh / hälsningar / terveisin /
    (?:med )?(?:v[äe]n[nl]l?iga? )?(?:hälsning(?:ar)?|hilsen) / pozdrawiam / s pozdravem /
    üdvözlettel / saygılarımla / с уважением / спасибо / よろしくお願いします /
    谢谢 / 감사합니다""",
    after=r"[ ,.!。:)]*$",
)

# What a mail server adds above a message, and below it.
BANNER = _any_of(r"""
    ^\W{0,3}(?:caution|warning|external(?: e-?mail| sender)?|classification|sensitivity)\W{0,2}
[:\]] / \bthis (?:e-?mail|mail|message)\b.{0,60}(?:outside|external) / don.t often get e-?mail""")
DISCLAIMER = _any_of(r"""
    \bthis (?:e-?mail|mail|message|communication|transmission)\b.{0,120}
(?:confidential|intended|recipient|privileged|addressee|scanned|virus|prohibit|unauthori[sz]ed) /
    \bfor viruses\b / \buse of this (?:e-?mail|message) /
    (?:intended|named) (?:recipient|addressee) / received this .{0,30}in error /
    ^\W{0,3}(?:disclaimer|confidentiality(?: notice| note)?)\W{0,2}(?::|$) /
    consider the environment / before (?:you )?print / registered (?:office|in england) /
    diese (?:e-?mail|nachricht).{0,80}vertraulich /
    (?:ce (?:message|courriel)|este (?:mensaje|correo)|questo messaggio).{0,120}
(?:confiden|destinata|riservat)""")

# The writer says that there is more inside the quote.
POINTS_AT_ORDERS_INSIDE = _any_of(r"""
    \b(?:orders?|answers?|moves?|repl(?:y|ies)|responses?|choices?|changes|edits|rest|more)\b
.{0,30}\b(?:below|underneath|in the (?:quote|text|report)) / \bin-?line\b /
    \bin (?:red|blue|green|bold|caps|capitals|colou?r)\b / \bsee below""")
POINTS_DOWN = _any_of(r"""
    \bbelow\b / highlighted / \bunten\b / \bin rot\b / ci-dessous / plus bas / en rouge / abajo /
    en rojo / abaixo / \bsotto\b / hieronder / \bnedan / nedenfor / \balla\b / poniżej / níže /
    ниже / нижче / 下記 / 以下 / 下面 / 아래 / :$""")

AWAY = _any_of(r"""
    \bthis is an auto(?:mat(?:ed|ic))?[- ](?:reply|response|message) /
    \bi(?: a|.)m (?:currently )?(?:out of|away from) (?:the )?office /
    automatische antwort / réponse automatique / respuesta automática""")

REACTION = _any_of(
    r"""
    .{1,80} reacted (?:to your message|via gmail) / .{1,80} hat auf ihre nachricht reagiert /
    .{1,80} a réagi à votre message / .{1,80} (?:reaccionó|ha reaccionado) a [st]u mensaje /
    (?:liked|loved|disliked|laughed at|emphasi[sz]ed|reacted \S{1,8} to) [“"]"""
)
