<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr_TR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>{number}%</source>
        <translation>%{number}</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Koz Maça</source>
        <translation>Koz Maça</translation>
    </message>
    <message>
        <source>İhale</source>
        <translation>İhale</translation>
    </message>
    <message>
        <source>Eşli İhale (Açmalı)</source>
        <translation>Eşli İhale (Açmalı)</translation>
    </message>
    <message>
        <source>Klasik İhaleli</source>
        <translation>Klasik İhaleli</translation>
    </message>
    <message>
        <source>Gömmeli</source>
        <translation>Gömmeli</translation>
    </message>
    <message>
        <source>Eşli İhale (Kapalı)</source>
        <translation>Eşli İhale (Kapalı)</translation>
    </message>
    <message>
        <source>Eşli Koz Maça</source>
        <translation>Eşli Koz Maça</translation>
    </message>
    <message>
        <source>Spades are always trump. Everyone bids their own tricks.</source>
        <translation>Koz hep maçadır. Herkes kaç el alacağını söyler.</translation>
    </message>
    <message>
        <source>The highest bidder names trump and plays against the other three.</source>
        <translation>İhaleyi alan kozu söyler, üç kişiye karşı oynar.</translation>
    </message>
    <message>
        <source>Two pairs. The declarer&apos;s partner lays their cards face up.</source>
        <translation>Eşli oynanır. İhalecinin eşi kâğıtlarını yere açar.</translation>
    </message>
    <message>
        <source>An auction, a point a trick, and a rating to climb.</source>
        <translation>Alınan her el bir puan. Kazandıkça dereceniz yükselir.</translation>
    </message>
    <message>
        <source>Three players. The declarer takes the kitty and buries four cards.</source>
        <translation>Üç kişilik. İhaleci gömüyü alır, dört kâğıt gömer.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Acemi</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Usta</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Üstat</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Maça</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Kupa</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Sinek</translation>
    </message>
    <message>
        <source>Nil</source>
        <translation>El almaz</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>Hand {number}, to {target}</source>
        <translation>{number}. oyun · hedef {target}</translation>
    </message>
    <message>
        <source>Hand {number} (extra)</source>
        <translation>{number}. oyun (uzatma)</translation>
    </message>
    <message>
        <source>Hand {number} / {count}</source>
        <translation>Oyun {number} / {count}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Siz</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Oyuncu {number}</translation>
    </message>
    <message>
        <source>Open a match…</source>
        <translation>Parti dosyası aç…</translation>
    </message>
    <message>
        <source>Export the history as CSV…</source>
        <translation>Geçmişi CSV olarak dışa aktar…</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Her şeyi yedekle…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Yedekten geri yükle…</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Veri klasörünü aç</translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation>Parti dosyası aç</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Yedekten geri yükle</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Geri yükle</translation>
    </message>
    <message>
        <source>The match cannot be opened</source>
        <translation>Parti açılamıyor</translation>
    </message>
    <message>
        <source>Export the match</source>
        <translation>Partiyi dışa aktar</translation>
    </message>
    <message>
        <source>The file shows every card, so a rated match can be exported once it ends.</source>
        <translation>Dosyada bütün kâğıtlar göründüğü için dereceli bir parti ancak bittikten sonra dışa aktarılabilir.</translation>
    </message>
    <message>
        <source>The file shows every card, so this match will be marked as assisted.</source>
        <translation>Dosyada bütün kâğıtlar göründüğü için bu parti yardımlı sayılacak.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Her şeyi yedekle</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Geçmişi dışa aktar</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>Veri klasörü</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Yedek geri yüklendi</translation>
    </message>
    <message>
        <source>The backup cannot be restored</source>
        <translation>Yedek geri yüklenemiyor</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Kaydedildi: {file}</translation>
    </message>
    <message>
        <source>Matches: {count}</source>
        <translation>Parti sayısı: {count}</translation>
    </message>
    <message>
        <source>Batak matches</source>
        <translation>Batak partileri</translation>
    </message>
    <message>
        <source>Batak backups</source>
        <translation>Batak yedekleri</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Hesap tabloları</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>The file cannot be written</source>
        <translation>Dosya yazılamıyor</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>variant</comment>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rakipler</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Oyun sayısı</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Best other score</source>
        <translation>Rakiplerin en yüksek puanı</translation>
    </message>
    <message>
        <source>Rating change</source>
        <translation>Derece değişimi</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Dereceli</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Yardımlı</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>You can play on. Saving catches up by itself as soon as it can; if you quit before then, what you have played since is lost.</source>
        <translation>Oynamaya devam edebilirsiniz. Sorun giderilince kayıt kendiliğinden tamamlanır; daha önce çıkarsanız bu arada oynadıklarınız kaybolur.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>Disk dolu</translation>
    </message>
    <message>
        <source>Batak cannot write to {folder}.</source>
        <translation>Batak şu klasöre yazamıyor: {folder}</translation>
    </message>
    <message>
        <source>Your game is not being saved</source>
        <translation>Partiniz kaydedilemiyor</translation>
    </message>
    <message>
        <source>Saving again</source>
        <translation>Kayıt düzeldi</translation>
    </message>
    <message>
        <source>Everything you have played is now saved.</source>
        <translation>Oynadığınız her şey kaydedildi.</translation>
    </message>
    <message>
        <source>Your saved games were damaged</source>
        <translation>Kayıtlı partileriniz hasar görmüş</translation>
    </message>
    <message>
        <source>Your saved games are from a newer Batak</source>
        <translation>Kayıtlarınız daha yeni bir Batak sürümüne ait</translation>
    </message>
    <message>
        <source>They have been left untouched: update Batak to see them. You can play, but nothing will be saved.</source>
        <translation>Kayıtlara dokunulmadı; görmek için Batak&apos;ı güncelleyin. Oynayabilirsiniz ama hiçbir şey kaydedilmez.</translation>
    </message>
    <message>
        <source>Some settings could not be read</source>
        <translation>Bazı ayarlar okunamadı</translation>
    </message>
    <message>
        <source>Some matches cannot be read</source>
        <translation>Bazı partiler okunamıyor</translation>
    </message>
    <message>
        <source>Damaged matches left out of the lists: {count}. The others are not affected.</source>
        <translation>Hasarlı {count} parti listelere alınmadı. Diğerleri etkilenmedi.</translation>
    </message>
    <message>
        <source>There was no automatic backup, so only what could still be read is left.</source>
        <translation>Otomatik yedek bulunamadığı için yalnızca okunabilen kayıtlar kurtarıldı.</translation>
    </message>
    <message>
        <source>Matches recovered: {count}</source>
        <translation>Kurtarılan parti: {count}</translation>
    </message>
    <message>
        <source>The damaged file is kept in {folder}.</source>
        <translation>Hasarlı dosya şu klasörde saklanıyor: {folder}</translation>
    </message>
    <message>
        <source>This match is no longer among your saved games.</source>
        <translation>Bu parti artık kayıtlarınız arasında yok.</translation>
    </message>
    <message>
        <source>Something went wrong: {error}</source>
        <translation>Bir sorun çıktı: {error}</translation>
    </message>
    <message>
        <source>There is no room left on the disk.</source>
        <translation>Diskte yer kalmadı.</translation>
    </message>
    <message>
        <source>Access was refused. The file may be read-only, or open in another program.</source>
        <translation>Dosyaya erişilemedi. Salt okunur ya da başka bir programda açık olabilir.</translation>
    </message>
    <message>
        <source>The file, or its folder, is not there.</source>
        <translation>Dosya ya da klasörü bulunamadı.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Seçtiğiniz, normal bir dosya değil.</translation>
    </message>
    <message>
        <source>This is not a Batak file of the right kind, or part of it is lost.</source>
        <translation>Bu, beklenen türde bir Batak dosyası değil ya da bir kısmı eksik.</translation>
    </message>
    <message>
        <source>The file is too large or too deeply nested to be one of Batak&apos;s.</source>
        <translation>Dosya, bir Batak dosyası olamayacak kadar büyük ya da karmaşık.</translation>
    </message>
    <message>
        <source>The file is from a newer Batak. Update the game to open it.</source>
        <translation>Dosya daha yeni bir sürüme ait. Açmak için Batak&apos;ı güncelleyin.</translation>
    </message>
    <message>
        <source>The rule “{subject}” is unknown, or has a value that it may not have.</source>
        <translation>“{subject}” kuralı tanınmıyor ya da değeri geçersiz.</translation>
    </message>
    <message>
        <source>Hand {hand} cannot have been dealt like this.</source>
        <translation>{hand}. oyun bu şekilde dağıtılmış olamaz.</translation>
    </message>
    <message>
        <source>Hand {hand}, move {move}: “{subject}” cannot be played.</source>
        <translation>{hand}. oyun, {move}. hamle: “{subject}” oynanamaz.</translation>
    </message>
    <message>
        <source>Hand {hand}: “{subject}” is not a card, or is dealt twice.</source>
        <translation>{hand}. oyun: “{subject}” bir kâğıt değil ya da iki kez dağıtılmış.</translation>
    </message>
    <message>
        <source>Hand {hand} is incomplete or wrongly written.</source>
        <translation>{hand}. oyun eksik ya da yanlış yazılmış.</translation>
    </message>
    <message>
        <source>It is not a move.</source>
        <translation>Böyle bir hamle yok.</translation>
    </message>
    <message>
        <source>The player does not hold that card.</source>
        <translation>Oyuncuda bu kâğıt yok.</translation>
    </message>
    <message>
        <source>The hand was already over.</source>
        <translation>Oyun zaten bitmişti.</translation>
    </message>
    <message>
        <source>The match was already over.</source>
        <translation>Parti zaten bitmişti.</translation>
    </message>
    <message>
        <source>The hand before it is not finished.</source>
        <translation>Önceki oyun bitmemiş.</translation>
    </message>
    <message>
        <source>The rules do not allow it there.</source>
        <translation>Kurallara göre o anda oynanamaz.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Bids made</source>
        <translation>Çıkan ihale</translation>
    </message>
    <message>
        <source>Points a hand</source>
        <translation>Oyun başına puan</translation>
    </message>
    <message>
        <source>Last {count} matches</source>
        <translation>Son {count} parti</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Galibiyet oranı</translation>
    </message>
    <message>
        <source>Klasik rating</source>
        <translation>Klasik derecesi</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>İhale</translation>
    </message>
    <message>
        <source>Card play</source>
        <translation>Oynanış</translation>
    </message>
    <message>
        <source>Points lost a hand</source>
        <translation>Oyun başına kaçan puan</translation>
    </message>
    <message>
        <source>Made</source>
        <comment>bids</comment>
        <translation>Çıktı</translation>
    </message>
    <message>
        <source>Sunk</source>
        <comment>bids</comment>
        <translation>Battı</translation>
    </message>
    <message>
        <source>Contracts by bid</source>
        <translation>Kaç dendi, kaçı çıktı?</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Nils made</source>
        <translation>Tutan “el almaz”</translation>
    </message>
    <message>
        <source>Sunk by yan</source>
        <translation>Yan batma</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa aktar…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Yeniden izle</translation>
    </message>
    <message>
        <source>From a file: it is not part of your history</source>
        <translation>Dosyadan açıldı; geçmişinize işlenmez</translation>
    </message>
    <message>
        <source>Rating {change}</source>
        <translation>Derece {change}</translation>
    </message>
    <message>
        <source>Running totals</source>
        <translation>Puanların seyri</translation>
    </message>
    <message>
        <source>No hand was finished.</source>
        <translation>Hiçbir oyun tamamlanmadı.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>İstatistik</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dosyalar</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Son 7 gün</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Son 30 gün</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Son 12 ay</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tüm türler</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Tüm rakipler</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Dönem</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Tüm zamanlar</translation>
    </message>
    <message>
        <source>Assisted too</source>
        <translation>Yardımlılar da</translation>
    </message>
    <message>
        <source>Matches with hints, undo, a chosen seed or an early export</source>
        <translation>İpucu alınan, hamle geri alınan, destesi seçilen ya da bitmeden dışa aktarılan partiler</translation>
    </message>
    <message>
        <source>Play your first match</source>
        <translation>İlk partinizi oynayın</translation>
    </message>
    <message>
        <source>Your wins, streaks and score sheets will be kept here.</source>
        <translation>Galibiyetleriniz, serileriniz ve yazbozlarınız burada birikecek.</translation>
    </message>
    <message>
        <source>The tea is ready, and so are the cards</source>
        <translation>Çay demlendi, kâğıtlar hazır</translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation>Sonuç yok</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Kayıtlı partiler</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni parti</translation>
    </message>
    <message>
        <source>Every move is saved. Leave a match at any point, and it waits for you here.</source>
        <translation>Her hamle kaydedilir. Partiyi nerede bırakırsanız bırakın, sizi burada bekler.</translation>
    </message>
    <message>
        <source>No unfinished matches</source>
        <translation>Yarım kalan parti yok</translation>
    </message>
    <message>
        <source>Show older matches</source>
        <translation>Daha eski partileri göster</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Pes et</translation>
    </message>
    <message>
        <source>It counts as last place, and your rating falls by {points}.</source>
        <translation>Sonuncu sayılırsınız ve dereceniz {points} puan düşer.</translation>
    </message>
    <message>
        <source>It stays in your history as resigned, and cannot be continued.</source>
        <translation>Parti geçmişinizde “pes edildi” olarak kalır ve sürdürülemez.</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>Pes ediyor musunuz?</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Pes edildi</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>{name} is out of {suits}</source>
        <translation>{name}: {suits} yok</translation>
    </message>
    <message>
        <source>Cards gone: {cards}</source>
        <translation>Düşen kâğıtlar: {cards}</translation>
    </message>
    <message>
        <source>No voids shown</source>
        <translation>Kimde ne bitti, belli değil</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the dealer&apos;s initial</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>battı</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>sıra onda</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>dağıtan</translation>
    </message>
    <message>
        <source>declarer</source>
        <translation>ihaleci</translation>
    </message>
    <message>
        <source>called: {call}</source>
        <translation>dediği: {call}</translation>
    </message>
    <message>
        <source>bid: {bid}</source>
        <translation>alması gereken: {bid}</translation>
    </message>
    <message>
        <source>tricks taken: {count}</source>
        <translation>{count} el aldı</translation>
    </message>
    <message>
        <source>with partner: {count}</source>
        <translation>eşiyle birlikte {count}</translation>
    </message>
    <message>
        <source>one more trick sinks</source>
        <translation>bir el daha alırsa batar</translation>
    </message>
    <message>
        <source>total: {points}</source>
        <translation>toplam {points} puan</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Held by: {name}</source>
        <translation>Kimde: {name}</translation>
    </message>
    <message>
        <source>Played by: {name}</source>
        <translation>Atan: {name}</translation>
    </message>
    <message>
        <source>Leading trump</source>
        <translation>Kozla çıkmak</translation>
    </message>
    <message>
        <source>Ace, king and queen may lead trump</source>
        <translation>Kozun as, papaz, kızıyla çıkılabilir</translation>
    </message>
    <message>
        <source>Raise even after a ruff</source>
        <translation>Çakılmış ele de yükseltilir</translation>
    </message>
    <message>
        <source>Overtrump if you can</source>
        <translation>Çakarken koz yükseltilir</translation>
    </message>
    <message>
        <source>Beat only the last card</source>
        <translation>Yalnızca son atılan kâğıt geçilir</translation>
    </message>
    <message>
        <source>Lowest bid</source>
        <translation>En düşük ihale</translation>
    </message>
    <message>
        <source>When everyone passes</source>
        <translation>Herkes pas derse</translation>
    </message>
    <message>
        <source>Partner&apos;s cards face up</source>
        <translation>Eşin kâğıtları açılır</translation>
    </message>
    <message>
        <source>Bury blind (kanlı)</source>
        <translation>Görmeden gömülür (kanlı)</translation>
    </message>
    <message>
        <source>Redeal without honours</source>
        <translation>Resimsiz gelirse yeniden dağıtılır</translation>
    </message>
    <message>
        <source>Yan</source>
        <translation>Yan batar</translation>
    </message>
    <message>
        <source>Flat bonus for overtricks</source>
        <translation>Fazla ellere sabit puan</translation>
    </message>
    <message>
        <source>Tricks the defenders need</source>
        <translation>Rakiplerin alması gereken el</translation>
    </message>
    <message>
        <source>King ends the match</source>
        <translation>King partiyi bitirir</translation>
    </message>
    <message>
        <source>Play to a target score</source>
        <translation>Hedef puana kadar oynanır</translation>
    </message>
    <message>
        <source>Extra hand on a tie</source>
        <translation>Beraberlikte bir oyun daha</translation>
    </message>
    <message>
        <source>Son kâğıdı geç</source>
        <translation>Son kâğıdı geç</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Yeniden dağıtılır</translation>
    </message>
    <message>
        <source>None</source>
        <comment>yan</comment>
        <translation>Yok</translation>
    </message>
    <message>
        <source>After the first trick</source>
        <translation>İlk elden sonra</translation>
    </message>
    <message>
        <source>Once trump is broken</source>
        <translation>Koz düştükten sonra</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>Her zaman</translation>
    </message>
    <message>
        <source>After {trick}, holding {hand}, you must play {card}.</source>
        <translation>Yerde {trick}, sizde {hand} varsa {card} atmak zorundasınız.</translation>
    </message>
    <message>
        <source>After {trick}, holding {hand}, you may play either.</source>
        <translation>Yerde {trick}, sizde {hand} varsa istediğinizi atabilirsiniz.</translation>
    </message>
    <message>
        <source>Against a contract of 8, defenders with one trick score {points}.</source>
        <translation>İhale 8 iken tek el alan rakipler {points} yazar.</translation>
    </message>
    <message>
        <source>With yan 3, bidding 5 and taking 6 scores {points}.</source>
        <translation>Yan 3 iken 5 deyip 6 el alan {points} yazar.</translation>
    </message>
    <message>
        <source>Bidding 5 and taking {taken} scores {points}.</source>
        <translation>5 deyip {taken} el alan {points} yazar.</translation>
    </message>
    <message>
        <source>You may lead ♠A from the second trick on.</source>
        <translation>İkinci elden itibaren ♠A ile çıkabilirsiniz.</translation>
    </message>
    <message>
        <source>You may lead ♠A only once a spade has been played.</source>
        <translation>Yere bir maça düşmeden ♠A ile çıkamazsınız.</translation>
    </message>
    <message>
        <source>You may lead ♠A even to the first trick.</source>
        <translation>İlk elde bile ♠A ile çıkabilirsiniz.</translation>
    </message>
    <message>
        <source>The auction opens at {number} or more.</source>
        <translation>İhale en az {number} ile açılır.</translation>
    </message>
    <message>
        <source>The first speaker must play {number}.</source>
        <translation>İhale {number} ile ilk konuşana kalır.</translation>
    </message>
    <message>
        <source>The cards are dealt again, at most twice running.</source>
        <translation>Kâğıtlar yeniden dağıtılır; üst üste en çok iki kez.</translation>
    </message>
    <message>
        <source>The match ends when a side reaches {number}.</source>
        <translation>Bir taraf {number} puana ulaşınca parti biter.</translation>
    </message>
    <message>
        <source>The match ends after the chosen number of hands.</source>
        <translation>Parti, seçilen sayıda oyun oynanınca biter.</translation>
    </message>
    <message>
        <source>A declarer holding ♠A ♠K ♠Q may lead trump at once.</source>
        <translation>♠A ♠K ♠Q ihalecideyse hemen kozla çıkabilir.</translation>
    </message>
    <message>
        <source>Even ♠A ♠K ♠Q give the declarer no early trump lead.</source>
        <translation>♠A ♠K ♠Q ihalecide olsa da erkenden kozla çıkamaz.</translation>
    </message>
    <message>
        <source>The declarer plays the partner&apos;s open cards too.</source>
        <translation>İhaleci, eşinin açık kâğıtlarını da oynar.</translation>
    </message>
    <message>
        <source>All four keep their cards hidden and play their own.</source>
        <translation>Kimse kâğıt açmaz; herkes kendi kâğıdını oynar.</translation>
    </message>
    <message>
        <source>The declarer buries four cards before seeing the kitty.</source>
        <translation>İhaleci gömüyü görmeden dört kâğıt gömer.</translation>
    </message>
    <message>
        <source>The declarer takes the kitty, then buries four cards.</source>
        <translation>İhaleci önce gömüyü alır, sonra dört kâğıt gömer.</translation>
    </message>
    <message>
        <source>If someone has no ace, king, queen or jack, the cards are dealt again.</source>
        <translation>Birine as, papaz, kız ya da vale gelmezse kâğıtlar yeniden dağıtılır.</translation>
    </message>
    <message>
        <source>A hand with no ace, king, queen or jack is played like any other.</source>
        <translation>Birine as, papaz, kız ya da vale gelmese de oynanır.</translation>
    </message>
    <message>
        <source>Bidding {tricks} and taking them all wins the match at once.</source>
        <translation>{tricks} deyip hepsini alan partiyi hemen kazanır.</translation>
    </message>
    <message>
        <source>Bidding {tricks} and taking them all scores like any other hand.</source>
        <translation>{tricks} deyip hepsini alan puanını yazar, parti sürer.</translation>
    </message>
    <message>
        <source>Play goes on while first place is shared.</source>
        <translation>Birincilikte eşitlik bozulana kadar parti sürer.</translation>
    </message>
    <message>
        <source>Equal totals share first place.</source>
        <translation>Puanı eşit olanlar birinciliği paylaşır.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Bordo</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Füme</translation>
    </message>
    <message>
        <source>Cobalt</source>
        <translation>Kobalt</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Mercan</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turkuaz</translation>
    </message>
    <message>
        <source>High to low</source>
        <translation>Büyükten küçüğe</translation>
    </message>
    <message>
        <source>Low to high</source>
        <translation>Küçükten büyüğe</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Anında</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Çuha</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Kâğıt sırtı</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Dört renkli deste</translation>
    </message>
    <message>
        <source>Blue diamonds and green clubs.</source>
        <translation>Karolar mavi, sinekler yeşil olur.</translation>
    </message>
    <message>
        <source>Trump first</source>
        <translation>Kozlar başta</translation>
    </message>
    <message>
        <source>Trumps go to the left of your hand.</source>
        <translation>Kozlar en sola dizilir.</translation>
    </message>
    <message>
        <source>Order in a suit</source>
        <translation>Kâğıtların dizilişi</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Oynama hızı</translation>
    </message>
    <message>
        <source>Confirm with a second click</source>
        <translation>İkinci tıklamayla onayla</translation>
    </message>
    <message>
        <source>The first click lifts a card and the second plays it.</source>
        <translation>İlk tıklama kâğıdı kaldırır, ikincisi atar.</translation>
    </message>
    <message>
        <source>Play a forced card for me</source>
        <translation>Mecburi kâğıdı benim yerime at</translation>
    </message>
    <message>
        <source>When only one card is allowed, it is played without a click.</source>
        <translation>Atabileceğiniz tek kâğıt varsa kendiliğinden atılır.</translation>
    </message>
    <message>
        <source>Card counter</source>
        <translation>Kâğıt sayacı</translation>
    </message>
    <message>
        <source>Shows which cards have gone and who is out of a suit.</source>
        <translation>Düşen kâğıtları ve kimde hangi rengin bittiğini gösterir.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ses düzeyi</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Büyük yazı</translation>
    </message>
    <message>
        <source>Bigger letters on every screen.</source>
        <translation>Bütün ekranlarda yazılar büyür.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Sessiz</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Each alone</source>
        <translation>Tekli</translation>
    </message>
    <message>
        <source>With partners</source>
        <translation>Eşli</translation>
    </message>
    <message>
        <source>I watch</source>
        <translation>İzlerim</translation>
    </message>
    <message>
        <source>I play both hands</source>
        <translation>Kâğıtları ben oynarım</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Tekli mi, eşli mi?</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Eşiniz</translation>
    </message>
    <message>
        <source>When your partner declares</source>
        <translation>İhale eşinizde kalınca</translation>
    </message>
    <message>
        <source>Yan: overtricks that sink you</source>
        <translation>Kaç fazla alan yan batar?</translation>
    </message>
    <message>
        <source>Kind of match</source>
        <translation>Dereceli mi?</translation>
    </message>
    <message>
        <source>Moves your rating. No hints and no undo.</source>
        <translation>Derecenizi etkiler. İpucu ve geri alma yoktur.</translation>
    </message>
    <message>
        <source>Hints and undo are allowed. Your rating stays as it is.</source>
        <translation>İpucu ve geri alma serbesttir. Dereceniz değişmez.</translation>
    </message>
    <message>
        <source>Number of hands</source>
        <translation>Oyun sayısı</translation>
    </message>
    <message>
        <source>Play from a seed</source>
        <translation>Deste numarasıyla oyna</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Deste numarası</translation>
    </message>
    <message>
        <source>Any word, or the seed of an earlier match</source>
        <translation>Bir sayı, bir sözcük ya da eski bir partinin numarası</translation>
    </message>
    <message>
        <source>The same seed always deals the same cards, so you and a friend can play the same match. It is marked as assisted.</source>
        <translation>Aynı numarayla hep aynı kâğıtlar gelir; arkadaşınızla aynı partiyi oynayabilirsiniz. Parti yardımlı sayılır.</translation>
    </message>
    <message>
        <source>{count} changed</source>
        <translation>{count} değişiklik</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>Hedef puan</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Sıfırla</translation>
    </message>
    <message>
        <source>Reset: {rule}</source>
        <translation>Sıfırla: {rule}</translation>
    </message>
    <message>
        <source>Changed. Standard: {value}</source>
        <translation>Değiştirildi. Standart: {value}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Masa kuralları</translation>
    </message>
    <message>
        <source>Each game remembers its own rules. In the examples, spades are trump.</source>
        <translation>Her türün kuralları ayrı saklanır. Örneklerde koz maçadır.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Kâğıtları dağıt</translation>
    </message>
    <message>
        <source>{count} hands</source>
        <translation>{count} oyun</translation>
    </message>
    <message>
        <source>to {target} points</source>
        <translation>hedef {target} puan</translation>
    </message>
    <message>
        <source>House rules: {summary}</source>
        <translation>Masa kuralları: {summary}</translation>
    </message>
    <message>
        <source>From a seed</source>
        <translation>Deste numarasıyla</translation>
    </message>
    <message>
        <source>Preview, with diamonds as trump</source>
        <translation>Önizleme; koz karo</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Koz</translation>
    </message>
    <message>
        <source>The disk still refuses to save. If you quit now, recent play is lost.</source>
        <translation>Hâlâ kaydedilemiyor. Şimdi çıkarsanız son oynadıklarınız kaybolur.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Kaydetmeden çıkılsın mı?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çıkış</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>Son el</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Yazboz</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Open a match file</source>
        <translation>Parti dosyası aç</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Klavye kısayolları</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Choose a card or a call</source>
        <translation>Kâğıt ya da ihale seç</translation>
    </message>
    <message>
        <source>Play it, or skip the deal</source>
        <translation>Seçileni oyna ya da dağıtımı atla</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter ya da Boşluk</translation>
    </message>
    <message>
        <source>Choose a bid by its number</source>
        <translation>İhaleyi sayısıyla seç</translation>
    </message>
    <message>
        <source>Next button</source>
        <translation>Sonraki düğme</translation>
    </message>
    <message>
        <source>Go back, or close</source>
        <translation>Geri dön ya da kapat</translation>
    </message>
    <message>
        <source>Your match is saved. If the game stops working, close it and open it again.</source>
        <translation>Partiniz kayıtlı. Batak düzgün çalışmazsa kapatıp yeniden açın.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Bir sorun çıktı</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Ayrıntıları kopyala</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Hakkında</translation>
    </message>
    <message>
        <source>Batak never connects to the internet. Your matches and settings stay on this computer.</source>
        <translation>Batak internete hiç bağlanmaz. Partileriniz ve ayarlarınız bu bilgisayarda kalır.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Sürüm {version}</translation>
    </message>
    <message>
        <source>Read the licences</source>
        <translation>Lisansları oku</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Kullanılan yazılımlar</translation>
    </message>
    <message>
        <source>Qt is a set of separate libraries, which you may replace with your own build.</source>
        <translation>Qt ayrı kitaplıklardan oluşur; bunları kendi derlediklerinizle değiştirebilirsiniz.</translation>
    </message>
    <message>
        <source>The licences cannot be read</source>
        <translation>Lisanslar okunamıyor</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lisans metni</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Bileşen</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisanslar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Kamu malı</translation>
    </message>
    <message>
        <source>Fair deals</source>
        <translation>Hilesiz dağıtım</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Bu parti</translation>
    </message>
    <message>
        <source>This match was recorded without a seed, so its deals cannot be checked.</source>
        <translation>Bu parti deste numarası olmadan kaydedilmiş; dağıtımı denetlenemiyor.</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Parmak izi</translation>
    </message>
    <message>
        <source>The seed stays hidden until the match is over, since it gives away every card.</source>
        <translation>Deste numarası bütün kâğıtları belli ettiği için parti bitene kadar gizli kalır.</translation>
    </message>
    <message>
        <source>The seed does not fit the fingerprint kept from the start.</source>
        <translation>Deste numarası, parti başında alınan parmak izini tutmuyor.</translation>
    </message>
    <message>
        <source>The cards of this match are not those that its seed gives.</source>
        <translation>Bu partinin kâğıtları, deste numarasının verdiği kâğıtlar değil.</translation>
    </message>
    <message>
        <source>Checked: the seed fits the fingerprint, and every deal follows from it.</source>
        <translation>Denetlendi: numara parmak izini tutuyor, bütün kâğıtlar bu numaraya göre dağıtılmış.</translation>
    </message>
    <message>
        <source>Checked: every deal follows from the seed. No fingerprint was kept from the start, so compare this one with your own note.</source>
        <translation>Denetlendi: bütün kâğıtlar bu numaraya göre dağıtılmış. Parti başında parmak izi alınmamış; buradakini kendi notunuzla karşılaştırın.</translation>
    </message>
    <message>
        <source>Play these cards again</source>
        <translation>Aynı kâğıtlarla oyna</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>How the cards are dealt</source>
        <translation>Kâğıtlar nasıl dağıtılır?</translation>
    </message>
    <message>
        <source>Before a match begins, the game draws one very long random number: the seed. Every deal of the match is worked out from it. The score and your opponents&apos; level play no part.</source>
        <translation>Parti başlamadan önce rastgele, çok uzun bir sayı çekilir: deste numarası. Her oyunun kâğıtları bu sayıdan hesaplanır. Puan durumu da rakiplerin seviyesi de dağıtımı etkilemez.</translation>
    </message>
    <message>
        <source>What this proves</source>
        <translation>Bu neyi kanıtlar?</translation>
    </message>
    <message>
        <source>Note the fingerprint when the match begins. If it is the same at the end and the check succeeds, every deal was fixed before the first bid. None was changed because you were winning or losing.</source>
        <translation>Parti başlarken parmak izini bir kenara yazın. Sonunda da aynıysa ve denetimden geçiyorsa, bütün kâğıtlar daha kimse konuşmadan belliydi demektir. Hiçbiri siz kazanıyor ya da kaybediyorsunuz diye değişmemiştir.</translation>
    </message>
    <message>
        <source>You need not take the game&apos;s word for it: its manual prints a short program that repeats the check.</source>
        <translation>Batak&apos;ın sözüne güvenmek zorunda değilsiniz: kılavuzda aynı hesabı yapan kısa bir program var.</translation>
    </message>
    <message>
        <source>What it does not prove</source>
        <translation>Neyi kanıtlamaz?</translation>
    </message>
    <message>
        <source>That the computer players do not see your cards. They are given only what their own seat can see, but it takes the source code to show that, not the fingerprint.</source>
        <translation>Bilgisayarın kâğıtlarınızı görmediğini. Her oyuncu yalnızca oturduğu yerden görüleni bilir; ama bunu parmak izi değil, kaynak kodu gösterir.</translation>
    </message>
    <message>
        <source>That everyone gets equally good cards. A fair shuffle has runs of bad luck too.</source>
        <translation>Herkese aynı derecede iyi kâğıt geldiğini. Hilesiz karılan desteden de üst üste kötü kâğıt gelebilir.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>Bidding</source>
        <comment>Koz Maça</comment>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Card play</source>
        <comment>rules</comment>
        <translation>Oynanış</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puanlama</translation>
    </message>
    <message>
        <source>In these examples spades are trump. A tick marks each card you may play.</source>
        <translation>Örneklerde koz maçadır. Atabileceğiniz kâğıtlar işaretlidir.</translation>
    </message>
    <message>
        <source>Played by the standard rules.</source>
        <translation>Standart kurallarla oynanıyor.</translation>
    </message>
    <message>
        <source>House rule: {rule} ({value})</source>
        <translation>Masa kuralı: {rule} ({value})</translation>
    </message>
    <message>
        <source>The ticked card wins</source>
        <translation>Eli işaretli kâğıt alır</translation>
    </message>
    <message>
        <source>{card} takes the trick.</source>
        <translation>Eli alan: {card}.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Yerde</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Kâğıtlarınız</translation>
    </message>
    <message>
        <source>Your hand, at the first lead</source>
        <translation>İlk çıkışta kâğıtlarınız</translation>
    </message>
    <message>
        <source>You may play: {cards}</source>
        <translation>Atabilecekleriniz: {cards}</translation>
    </message>
    <message>
        <source>Bid</source>
        <comment>auction</comment>
        <translation>İhale</translation>
    </message>
    <message>
        <source>Bid</source>
        <comment>Koz Maça</comment>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Alınan</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Nil made</source>
        <translation>El almaz deyip almazsa</translation>
    </message>
    <message>
        <source>A fixed reward</source>
        <translation>Sabit puan</translation>
    </message>
    <message>
        <source>Nil broken</source>
        <translation>El almaz deyip alırsa</translation>
    </message>
    <message>
        <source>A fixed penalty</source>
        <translation>Sabit ceza</translation>
    </message>
    <message>
        <source>Every player</source>
        <translation>Her oyuncu</translation>
    </message>
    <message>
        <source>1 for each trick taken</source>
        <translation>Alınan her el 1 puan</translation>
    </message>
    <message>
        <source>Minus the bid</source>
        <translation>İhale kadar eksi</translation>
    </message>
    <message>
        <source>10 for each trick taken</source>
        <translation>Alınan her el 10 puan</translation>
    </message>
    <message>
        <source>Minus 10 times the bid</source>
        <translation>Söylenenin 10 katı eksi</translation>
    </message>
    <message>
        <source>The bid or more</source>
        <translation>Söylediği kadar ya da fazla alırsa</translation>
    </message>
    <message>
        <source>Fewer than the bid</source>
        <translation>Eksik alırsa</translation>
    </message>
    <message>
        <source>At least one trick</source>
        <translation>En az bir el alırsa</translation>
    </message>
    <message>
        <source>No trick</source>
        <translation>Hiç el alamazsa</translation>
    </message>
    <message>
        <source>At least two tricks</source>
        <translation>En az iki el alırsa</translation>
    </message>
    <message>
        <source>Fewer than two tricks</source>
        <translation>İki el alamazsa</translation>
    </message>
    <message>
        <source>The declaring pair</source>
        <translation>İhaleyi alan takım</translation>
    </message>
    <message>
        <source>The declarer</source>
        <translation>İhaleci</translation>
    </message>
    <message>
        <source>The other pair</source>
        <translation>Rakip takım</translation>
    </message>
    <message>
        <source>Each of the others</source>
        <translation>Diğer oyuncular</translation>
    </message>
    <message>
        <source>Exactly the bid</source>
        <translation>Tam söylediği kadar alırsa</translation>
    </message>
    <message>
        <source>10 times the bid</source>
        <translation>Söylenenin 10 katı</translation>
    </message>
    <message>
        <source>10 times the bid, plus 1 for each overtrick</source>
        <translation>Söylenenin 10 katı, artı her fazla el için 1</translation>
    </message>
    <message>
        <source>More than the bid</source>
        <translation>Fazla alırsa</translation>
    </message>
    <message>
        <source>10 times the bid, plus {bonus}</source>
        <translation>Söylenenin 10 katı, artı {bonus}</translation>
    </message>
    <message>
        <source>One over the bid</source>
        <translation>Bir fazla alırsa</translation>
    </message>
    <message>
        <source>One or two over the bid</source>
        <translation>Bir ya da iki fazla alırsa</translation>
    </message>
    <message>
        <source>{yan} or more over: sunk by yan</source>
        <translation>En az {yan} fazla alırsa yan batar</translation>
    </message>
    <message>
        <source>Minus 10 for each trick taken</source>
        <translation>Alınan her el için eksi 10</translation>
    </message>
    <message>
        <source>Each of the {seats} players is dealt {cards} cards.</source>
        <translation>{seats} kişiyle oynanır; herkese {cards} kâğıt dağıtılır.</translation>
    </message>
    <message>
        <source>The ace is highest and the 2 lowest. Play goes round to the right.</source>
        <translation>En büyük kâğıt as, en küçüğü ikilidir. Sıra sağa doğru döner.</translation>
    </message>
    <message>
        <source>The last four stay face down: they are the kitty.</source>
        <translation>Artan dört kâğıt kapalı durur; bunlara gömü ya da define denir.</translation>
    </message>
    <message>
        <source>Your partner sits opposite you.</source>
        <translation>Eşiniz karşınızda oturur.</translation>
    </message>
    <message>
        <source>Before play, you bid: you say how many tricks you will take.</source>
        <translation>Kâğıtlar oynanmadan önce kaç el alacağınızı söylersiniz.</translation>
    </message>
    <message>
        <source>Keep your word and you score. Fall short and you sink, which costs points.</source>
        <translation>Sözünüzü tutarsanız puan yazarsınız. Eksik kalırsanız batar, puan kaybedersiniz.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Amaç</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Dağıtım</translation>
    </message>
    <message>
        <source>The end of the match</source>
        <translation>Partinin sonu</translation>
    </message>
    <message>
        <source>The match ends after hand {count}.</source>
        <translation>Parti {count} oyun sürer.</translation>
    </message>
    <message>
        <source>The highest total wins.</source>
        <translation>Toplam puanı en yüksek olan kazanır.</translation>
    </message>
    <message>
        <source>Partners bid and score alone, and their totals are added up.</source>
        <translation>Eşler ayrı ayrı söyler, ayrı ayrı yazar; sonunda puanları toplanır.</translation>
    </message>
    <message>
        <source>No match goes past 99 hands.</source>
        <translation>Hiçbir parti 99 oyunu geçmez.</translation>
    </message>
    <message>
        <source>The player to the dealer&apos;s right speaks first.</source>
        <translation>İlk söz, dağıtanın sağındaki oyuncunundur.</translation>
    </message>
    <message>
        <source>Everyone bids once, from 0 to 13, whatever the others have said.</source>
        <translation>Herkes bir kez konuşur; ötekiler ne demiş olursa olsun, 0 ile 13 arasında bir sayı söyler.</translation>
    </message>
    <message>
        <source>A bid of 0 is a promise to take no trick at all.</source>
        <translation>0 diyen, hiç el almayacağına söz vermiş olur.</translation>
    </message>
    <message>
        <source>Spades are always trump. The first speaker leads to the first trick.</source>
        <translation>Koz her zaman maçadır. İlk kâğıdı ilk konuşan atar.</translation>
    </message>
    <message>
        <source>Your bid</source>
        <translation>Tahmininiz</translation>
    </message>
    <message>
        <source>In your turn, bid higher than the last bid or pass. A pass is final.</source>
        <translation>Sıranız gelince ya artırır ya da pas dersiniz. Pas diyen bir daha ihaleye giremez.</translation>
    </message>
    <message>
        <source>The last bidder left is the declarer; a bid of {tricks} wins at once.</source>
        <translation>İhale en çok söyleyende kalır; {tricks} diyen ihaleyi hemen alır.</translation>
    </message>
    <message>
        <source>A bid counts both partners&apos; tricks, and you may outbid your partner.</source>
        <translation>İki eşin aldığı eller birlikte sayılır; eşinizin üstüne de artırabilirsiniz.</translation>
    </message>
    <message>
        <source>The auction</source>
        <translation>İhale</translation>
    </message>
    <message>
        <source>The declarer names trump and leads to the first trick.</source>
        <translation>İhaleci kozu söyler ve ilk kâğıdı atar.</translation>
    </message>
    <message>
        <source>Once trump is named, the declarer&apos;s partner lays their cards face up.</source>
        <translation>Koz söylenince ihalecinin eşi kâğıtlarını yere açar.</translation>
    </message>
    <message>
        <source>Nobody else sees them, and they count for nobody.</source>
        <translation>Gömülen kâğıtları başkası görmez; bunlar kimseye sayılmaz.</translation>
    </message>
    <message>
        <source>The highest trump takes the trick; with no trump, the highest card of the suit led.</source>
        <translation>Eli en büyük koz alır; yerde koz yoksa çıkılan rengin en büyüğü alır.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads to the next.</source>
        <translation>Eli kim aldıysa sonraki kâğıdı o çıkar.</translation>
    </message>
    <message>
        <source>Taking the trick</source>
        <translation>Eli kim alır?</translation>
    </message>
    <message>
        <source>You may lead any card, but no trump to the first trick.</source>
        <translation>İstediğiniz kâğıtla çıkabilirsiniz; yalnız ilk elde kozla çıkılmaz.</translation>
    </message>
    <message>
        <source>You may not lead a trump until one has been played in this hand.</source>
        <translation>Yere bir koz düşmeden kozla çıkamazsınız.</translation>
    </message>
    <message>
        <source>You may lead any card, a trump too.</source>
        <translation>Koz dahil, istediğiniz kâğıtla çıkabilirsiniz.</translation>
    </message>
    <message>
        <source>If you hold nothing but trumps, you may lead one.</source>
        <translation>Kozdan başka kâğıdınız kalmadıysa kozla çıkabilirsiniz.</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>İlk kâğıt</translation>
    </message>
    <message>
        <source>A declarer who holds these three trumps may lead any trump at once.</source>
        <translation>Kozun ası, papazı ve kızı ihalecideyse beklemeden istediği kozla çıkabilir.</translation>
    </message>
    <message>
        <source>Even these three trumps give the declarer no early trump lead.</source>
        <translation>Kozun ası, papazı ve kızı ihalecide olsa da erkenden kozla çıkamaz.</translation>
    </message>
    <message>
        <source>Ace, king and queen</source>
        <translation>As, papaz, kız</translation>
    </message>
    <message>
        <source>Play the suit that was led if you have it, and go higher if you can.</source>
        <translation>Yerdeki renk sizde varsa ondan atmak, geçebiliyorsanız da yükseltmek zorundasınız.</translation>
    </message>
    <message>
        <source>That holds against your partner&apos;s card too.</source>
        <translation>Yerdeki kâğıt eşinizin olsa da kural değişmez.</translation>
    </message>
    <message>
        <source>You need only beat the card played just before yours. If it is of another suit, there is nothing to beat.</source>
        <translation>Yalnızca sizden hemen önce atılan kâğıdı geçmeniz gerekir. O kâğıt başka renktense yükseltmeniz gerekmez.</translation>
    </message>
    <message>
        <source>The card to beat is the highest of its suit on the table. If you cannot beat it, any card of the suit will do.</source>
        <translation>O rengin yerdeki en büyüğünü geçmeniz gerekir. Geçemiyorsanız o renkten istediğinizi atarsınız.</translation>
    </message>
    <message>
        <source>You must still go higher in the suit led, though you cannot take the trick.</source>
        <translation>Eli alamayacak olsanız da çıkılan renkte yükseltmek zorundasınız.</translation>
    </message>
    <message>
        <source>You must still follow suit, but you need not go higher.</source>
        <translation>Yine çıkılan renkten atarsınız, ama yükseltmeniz gerekmez.</translation>
    </message>
    <message>
        <source>Following and raising</source>
        <translation>Renge uymak ve yükseltmek</translation>
    </message>
    <message>
        <source>Which card to beat</source>
        <translation>Hangi kâğıt geçilir?</translation>
    </message>
    <message>
        <source>After someone has ruffed</source>
        <translation>Ele çakıldıysa</translation>
    </message>
    <message>
        <source>If you have none of the suit led, you must play a trump.</source>
        <translation>Yerdeki renk sizde yoksa çakmak, yani koz atmak zorundasınız.</translation>
    </message>
    <message>
        <source>With no trump either, play any card.</source>
        <translation>Kozunuz da yoksa istediğiniz kâğıdı atarsınız.</translation>
    </message>
    <message>
        <source>You must still play a trump, but it need not be a higher one.</source>
        <translation>Yine koz atmak zorundasınız, ama yerdeki kozu geçmeniz gerekmez.</translation>
    </message>
    <message>
        <source>If the card just before yours is a trump, you must beat it if you can.</source>
        <translation>Sizden hemen önce atılan kâğıt kozsa, geçebiliyorsanız geçmek zorundasınız.</translation>
    </message>
    <message>
        <source>You must beat the highest trump if you can, and else play a lower one.</source>
        <translation>Yerdeki en büyük kozu geçebiliyorsanız geçmek, geçemiyorsanız da küçük koz atmak zorundasınız.</translation>
    </message>
    <message>
        <source>Ruffing</source>
        <translation>Çakmak</translation>
    </message>
    <message>
        <source>Ruffing after another</source>
        <translation>Kozun üstüne çakmak</translation>
    </message>
    <message>
        <source>In a rated match, places from first to last move your rating by {changes}.</source>
        <translation>Dereceli partide dereceniz, birinciden sonuncuya doğru şöyle değişir: {changes}.</translation>
    </message>
    <message>
        <source>Players who tie share the average of their places.</source>
        <translation>Berabere kalanlar, paylaştıkları sıraların ortalamasını alır.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Dereceniz</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>count</comment>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Oynamayı öğren</translation>
    </message>
    <message>
        <source>Saved games ({count})</source>
        <translation>Kayıtlı partiler ({count})</translation>
    </message>
    <message>
        <source>Save and leave the table</source>
        <translation>Kaydet ve masadan kalk</translation>
    </message>
    <message>
        <source>Give up this match…</source>
        <translation>Pes et…</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Masadan kalk</translation>
    </message>
    <message>
        <source>Export this match…</source>
        <translation>Bu partiyi dışa aktar…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>Point at a figure to see its arithmetic.</source>
        <translation>Hesabını görmek için bir sayının üzerine gelin.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Toplam</translation>
    </message>
    <message>
        <source>Declarer: {name}. Contract: {bid}. Trump: {suit}.</source>
        <translation>İhaleci: {name}. İhale: {bid}. Koz: {suit}.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Takım</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} ve {second}</translation>
    </message>
    <message>
        <source>Bid {bid}, took {taken}: made.</source>
        <translation>{bid} dendi, {taken} el alındı: çıktı.</translation>
    </message>
    <message>
        <source>Bid {bid}, took only {taken}: sunk.</source>
        <translation>{bid} dendi, {taken} el alındı: battı.</translation>
    </message>
    <message>
        <source>Bid {bid}, took {taken}: sunk by yan {yan}.</source>
        <translation>{bid} dendi, {taken} el alındı: yan battı (yan {yan}).</translation>
    </message>
    <message>
        <source>Bid nil and took nothing: made.</source>
        <translation>El almaz dendi, hiç alınmadı: çıktı.</translation>
    </message>
    <message>
        <source>Bid nil but took {taken}: sunk.</source>
        <translation>El almaz dendi ama {taken} el alındı: battı.</translation>
    </message>
    <message>
        <source>Defended and took {taken}.</source>
        <translation>İhaleciye karşı {taken} el alındı.</translation>
    </message>
    <message>
        <source>Took {taken}, needed {needed}: sunk by the contract of {bid}.</source>
        <translation>En az {needed} el gerekirken {taken} alındı: ihale kadar ({bid}) battı.</translation>
    </message>
    <message>
        <source>All passed</source>
        <translation>Herkes pas dedi</translation>
    </message>
    <message>
        <source>The cards are dealt again.</source>
        <translation>Kâğıtlar yeniden dağıtılıyor.</translation>
    </message>
    <message>
        <source>{name} must play {bid}.</source>
        <translation>{name} mecburen {bid} oynuyor.</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>Battı!</translation>
    </message>
    <message>
        <source>Contract: {bid} · {name}</source>
        <translation>İhale: {bid} · {name}</translation>
    </message>
    <message>
        <source>Bid {number}</source>
        <translation>{number} el</translation>
    </message>
    <message>
        <source>You play {bid}: name trump</source>
        <translation>İhale sizde ({bid}): kozu seçin</translation>
    </message>
    <message>
        <source>How many tricks will you take?</source>
        <translation>Kaç el alırsınız?</translation>
    </message>
    <message>
        <source>{name} is bidding</source>
        <translation>{name} düşünüyor</translation>
    </message>
    <message>
        <source>{name} is naming trump</source>
        <translation>{name} kozu seçiyor</translation>
    </message>
    <message>
        <source>{name} is burying</source>
        <translation>{name} kâğıt gömüyor</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>{name} oynuyor</translation>
    </message>
    <message>
        <source>{name} plays from the dummy</source>
        <translation>{name} eşinden oynuyor</translation>
    </message>
    <message>
        <source>Your turn: play from your own hand</source>
        <translation>Sıra sizde: kendi kâğıtlarınızdan atın</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sizde</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>Sıra sizde: ilk kâğıdı atın</translation>
    </message>
    <message>
        <source>buries a card</source>
        <translation>bir kâğıt gömdü</translation>
    </message>
    <message>
        <source>Trump: {suit}</source>
        <translation>Koz: {suit}</translation>
    </message>
    <message>
        <source>You have no {led} but you hold a trump, so you must ruff.</source>
        <translation>Sizde {led} yok ama koz var; çakmak zorundasınız.</translation>
    </message>
    <message>
        <source>You hold a trump above the {card}, so you must overtrump.</source>
        <translation>Yerde {card} var; daha büyük kozla çakmak zorundasınız.</translation>
    </message>
    <message>
        <source>Trump may not be led to the first trick.</source>
        <translation>İlk elde kozla çıkılmaz.</translation>
    </message>
    <message>
        <source>Trump may not be led until one has been played.</source>
        <translation>Koz düşmeden kozla çıkılmaz.</translation>
    </message>
    <message>
        <source>You may not play that card now.</source>
        <translation>Bu kâğıdı şimdi atamazsınız.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Previous hand</source>
        <translation>Önceki oyun</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Oynat ya da duraklat</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Sonraki oyun</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Buradan dene</translation>
    </message>
    <message>
        <source>Your partner is playing both hands</source>
        <translation>Sizin kâğıtlarınızı da eşiniz oynuyor</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Sonuca atla</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İncele</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana ekran</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Bir parti daha</translation>
    </message>
    <message>
        <source>Replay hand</source>
        <translation>Oyunu yeniden izle</translation>
    </message>
    <message>
        <source>You won the match!</source>
        <translation>Partiyi kazandınız!</translation>
    </message>
    <message>
        <source>Rating: {change}. Now {rating} at the {level} level.</source>
        <translation>Derece: {change}. {level} rakiplere karşı dereceniz artık {rating}.</translation>
    </message>
    <message>
        <source>Click again to play {card}</source>
        <translation>Atmak için bir daha tıklayın: {card}</translation>
    </message>
    <message>
        <source>Choose cards to bury: {chosen} / {count}</source>
        <translation>Gömülecek kâğıtları seçin: {chosen} / {count}</translation>
    </message>
    <message>
        <source>Bury</source>
        <translation>Göm</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopyalandı</translation>
    </message>
    <message>
        <source>From the highest down</source>
        <translation>Büyükten küçüğe</translation>
    </message>
    <message>
        <source>For this lesson, choose: {move}</source>
        <translation>Bu derste şunu seçin: {move}</translation>
    </message>
    <message>
        <source>You still hold {led}, so you must follow suit.</source>
        <translation>Sizde {led} var; renge uymak zorundasınız.</translation>
    </message>
    <message>
        <source>You can beat the {card}, so you must raise.</source>
        <translation>Yerde {card} var; sizde büyüğü varken yükseltmek zorundasınız.</translation>
    </message>
    <message>
        <source>spade</source>
        <translation>maça</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>maça</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>kupa</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>kupa</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>karo</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>karo</translation>
    </message>
    <message>
        <source>club</source>
        <translation>sinek</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>sinek</translation>
    </message>
    <message>
        <source>your partner has the bid</source>
        <translation>ihale eşinizde</translation>
    </message>
    <message>
        <source>your longest suit</source>
        <translation>en uzun renginiz</translation>
    </message>
    <message>
        <source>you hold its ace and king</source>
        <translation>ası da papazı da sizde</translation>
    </message>
    <message>
        <source>the only card you may play</source>
        <translation>atabileceğiniz tek kâğıt</translation>
    </message>
    <message>
        <source>Bury {cards}</source>
        <translation>{cards} gömün</translation>
    </message>
    <message>
        <source>Play {cards}</source>
        <translation>{cards} atın</translation>
    </message>
    <message>
        <source>Name {suit}</source>
        <translation>Koz {suit} olsun</translation>
    </message>
    <message>
        <source>Lead over rivals: {figures}</source>
        <translation>Rakiplerle puan farkı: {figures}</translation>
    </message>
    <message>
        <source>Points by last card: {figures}</source>
        <translation>Son kâğıda göre puan: {figures}</translation>
    </message>
    <message>
        <source>Expected points: {figures}</source>
        <translation>Beklenen puan: {figures}</translation>
    </message>
    <message>
        <source>The auction: your call</source>
        <translation>İhale: söz sizde</translation>
    </message>
    <message>
        <source>The kitty: {cards}</source>
        <translation>Gömü: {cards}</translation>
    </message>
    <message>
        <source>{place} place</source>
        <translation>{place} sıra</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyorum…</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Şimdiye dek</translation>
    </message>
    <message>
        <source>Lead by last card: {figures}</source>
        <translation>Son kâğıda göre fark: {figures}</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>deals</comment>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>This hand has not been reviewed yet.</source>
        <translation>Bu oyun henüz incelenmedi.</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <translation>{number}. oyun</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Oynanan</translation>
    </message>
    <message>
        <source>See it on the table</source>
        <translation>Masada gör</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Seçilen</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Daha iyisi</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Yerde</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>Kâğıtlarınız</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>title</comment>
        <translation>İnceleme</translation>
    </message>
    <message>
        <source>A hand can be reviewed once it has been played out.</source>
        <translation>Bir oyun, sonuna kadar oynandıktan sonra incelenebilir.</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Henüz incelenecek oyun yok</translation>
    </message>
    <message>
        <source>The analysis has failed</source>
        <translation>İnceleme tamamlanamadı</translation>
    </message>
    <message>
        <source>Hands reviewed: {done} / {count}</source>
        <translation>İncelenen oyun: {done} / {count}</translation>
    </message>
    <message>
        <source>The burial</source>
        <translation>Gömülenler</translation>
    </message>
    <message>
        <source>The choice of trump</source>
        <translation>Koz seçimi</translation>
    </message>
    <message>
        <source>A bid of {tricks}</source>
        <translation>{tricks} demek</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pas demek</translation>
    </message>
    <message>
        <source>Declarer: {name} · {contract} · {suit}</source>
        <translation>İhaleci: {name} · {contract} · {suit}</translation>
    </message>
    <message>
        <source>All passed: no score.</source>
        <translation>Herkes pas dedi: puan yok.</translation>
    </message>
    <message>
        <source>Level with the expert</source>
        <translation>Üstatla başa baş</translation>
    </message>
    <message>
        <source>Ahead of the expert by {points}</source>
        <translation>Üstadın {points} puan önünde</translation>
    </message>
    <message>
        <source>Behind the expert by {points}</source>
        <translation>Üstadın {points} puan gerisinde</translation>
    </message>
    <message>
        <source>Burying {cards}</source>
        <translation>{cards} gömmek</translation>
    </message>
    <message>
        <source>Finish it or give it up before you start another at this level.</source>
        <translation>Bu seviyede yenisine başlamak için önce onu bitirin ya da pes edin.</translation>
    </message>
    <message>
        <source>A rated match is waiting</source>
        <translation>Dereceli bir partiniz bekliyor</translation>
    </message>
    <message>
        <source>Play unrated</source>
        <translation>Derecesiz oyna</translation>
    </message>
    <message>
        <source>({tricks} won)</source>
        <translation>({tricks} el)</translation>
    </message>
    <message>
        <source>You have sunk!</source>
        <translation>Battınız!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandınız!</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Birincilik paylaşıldı</translation>
    </message>
    <message>
        <source>Forced to {bid}: name trump</source>
        <translation>İhale {bid} ile size kaldı: kozu seçin</translation>
    </message>
    <message>
        <source>No hint could be worked out. Try again.</source>
        <translation>İpucu hesaplanamadı. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>You will take {count} of the last {left}, whatever is played</source>
        <translation>Kim ne atarsa atsın, kalan {left} elin {count} tanesi sizin</translation>
    </message>
    <message>
        <source>{name} takes the trick</source>
        <translation>Eli {name} aldı</translation>
    </message>
    <message>
        <source>You take the trick</source>
        <translation>Eli siz aldınız</translation>
    </message>
    <message>
        <source>Your contract: {bid}</source>
        <translation>İhale sizde: {bid}</translation>
    </message>
    <message>
        <source>You must play {bid}.</source>
        <translation>İhale {bid} ile size kaldı.</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>eşiniz</translation>
    </message>
    <message>
        <source>{command}: the match is then marked as assisted</source>
        <translation>{command}: parti yardımlı sayılır</translation>
    </message>
    <message>
        <source>with partner: {count} of the {needed} that sink the declarer</source>
        <translation>eşiyle birlikte {count}; ihaleciyi batırmak için {needed} gerekir</translation>
    </message>
    <message>
        <source>One more trick sinks you</source>
        <translation>Bir el daha alırsanız batarsınız</translation>
    </message>
    <message>
        <source>The kitty&apos;s cards are yellow</source>
        <translation>Sarılar gömüden geldi</translation>
    </message>
    <message>
        <source>2 of {suit}</source>
        <translation>{suit} ikilisi</translation>
    </message>
    <message>
        <source>3 of {suit}</source>
        <translation>{suit} üçlüsü</translation>
    </message>
    <message>
        <source>4 of {suit}</source>
        <translation>{suit} dörtlüsü</translation>
    </message>
    <message>
        <source>5 of {suit}</source>
        <translation>{suit} beşlisi</translation>
    </message>
    <message>
        <source>6 of {suit}</source>
        <translation>{suit} altılısı</translation>
    </message>
    <message>
        <source>7 of {suit}</source>
        <translation>{suit} yedilisi</translation>
    </message>
    <message>
        <source>8 of {suit}</source>
        <translation>{suit} sekizlisi</translation>
    </message>
    <message>
        <source>9 of {suit}</source>
        <translation>{suit} dokuzlusu</translation>
    </message>
    <message>
        <source>10 of {suit}</source>
        <translation>{suit} onlusu</translation>
    </message>
    <message>
        <source>Jack of {suit}</source>
        <translation>{suit} valesi</translation>
    </message>
    <message>
        <source>Queen of {suit}</source>
        <translation>{suit} kızı</translation>
    </message>
    <message>
        <source>King of {suit}</source>
        <translation>{suit} papazı</translation>
    </message>
    <message>
        <source>Ace of {suit}</source>
        <translation>{suit} ası</translation>
    </message>
    <message>
        <source>1 hand</source>
        <translation>1 oyun</translation>
    </message>
    <message>
        <source>Bidding mistakes</source>
        <translation>İhale hatası</translation>
    </message>
    <message>
        <source>Bidding mistakes</source>
        <comment>Koz Maça</comment>
        <translation>Tahmin hatası</translation>
    </message>
    <message>
        <source>Expert&apos;s score</source>
        <translation>Üstadın puanı</translation>
    </message>
    <message>
        <source>Mistakes in play</source>
        <translation>Oynanış hatası</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>{number}. el</translation>
    </message>
    <message>
        <source>All the same: {cards} ({points})</source>
        <translation>Fark etmez: {cards} ({points})</translation>
    </message>
    <message>
        <source>Raise if you can</source>
        <translation>Yükseltmek zorunlu</translation>
    </message>
    <message>
        <source>Ruff if you can</source>
        <translation>Çakmak zorunlu</translation>
    </message>
    <message>
        <source>Who is left with the contract</source>
        <translation>İhale kime kalır?</translation>
    </message>
    <message>
        <source>A point a trick</source>
        <translation>El başına bir puan</translation>
    </message>
    <message>
        <source>Overtricks count</source>
        <translation>Fazla eller yazılır</translation>
    </message>
    <message>
        <source>Defenders can sink</source>
        <translation>El alamayan batar</translation>
    </message>
    <message>
        <source>51&apos;e</source>
        <translation>51&apos;e</translation>
    </message>
    <message>
        <source>The first speaker</source>
        <translation>İlk konuşana</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Dağıtana</translation>
    </message>
    <message>
        <source>Against a contract of 8, taking no trick scores {points}.</source>
        <translation>İhale 8 iken hiç el alamayan {points} yazar.</translation>
    </message>
    <message>
        <source>Defending and taking {taken} scores {points}.</source>
        <translation>İhaleciye karşı {taken} el alan {points} yazar.</translation>
    </message>
    <message>
        <source>Bidding 8 and taking {taken} scores {points}.</source>
        <translation>8 deyip {taken} el alan {points} yazar.</translation>
    </message>
    <message>
        <source>The dealer must play {number}.</source>
        <translation>İhale dağıtana kalır; {number} oynar.</translation>
    </message>
    <message>
        <source>Any number of tricks</source>
        <translation>Kaç el alırsa alsın</translation>
    </message>
    <message>
        <source>Only the tricks bid count</source>
        <translation>Yalnızca söylediği kadar yazar</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Batmaz</translation>
    </message>
    <message>
        <source>Take as many tricks as you can. Nobody bids, and nobody sinks.</source>
        <translation>Alabildiğiniz kadar el alın. İhale de yok, batmak da.</translation>
    </message>
    <message>
        <source>Spades are always trump. The player to the dealer&apos;s right leads first.</source>
        <translation>Koz hep maçadır. İlk kâğıdı dağıtanın sağındaki atar.</translation>
    </message>
    <message>
        <source>The same dealer deals again, twice at most. Then someone must play.</source>
        <translation>Aynı oyuncu en çok iki kez yeniden dağıtır. Sonra ihale birine kalır.</translation>
    </message>
    <message>
        <source>Play the suit that was led if you have it. Any card of it will do.</source>
        <translation>Yerdeki renk sizde varsa ondan atın. Yükseltmek zorunda değilsiniz.</translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation>Renge uymak</translation>
    </message>
    <message>
        <source>If you have none of the suit led, play any card: you need not ruff.</source>
        <translation>Yerdeki renk sizde yoksa istediğinizi atın: çakmak zorunda değilsiniz.</translation>
    </message>
    <message>
        <source>Took {taken}.</source>
        <translation>{taken} el aldı.</translation>
    </message>
    <message>
        <source>Defineli</source>
        <translation>Defineli</translation>
    </message>
    <message>
        <source>İhalesiz</source>
        <translation>İhalesiz</translation>
    </message>
    <message>
        <source>Gömmeli for four: twelve cards each, and a kitty for the declarer.</source>
        <translation>Dört kişilik Gömmeli: herkese on iki kâğıt, ihaleciye define.</translation>
    </message>
    <message>
        <source>No bidding. Spades are trump, and every trick is a point.</source>
        <translation>İhale yok. Koz maça, her el bir puan.</translation>
    </message>
    <message>
        <source>Leave this match for a new one?</source>
        <translation>Bu parti bırakılıp yenisi başlasın mı?</translation>
    </message>
    <message>
        <source>It will wait for you under Saved games.</source>
        <translation>Kayıtlı partiler arasında sizi bekler.</translation>
    </message>
    <message>
        <source>It is not saved.</source>
        <translation>Bu parti kaydedilmiyor.</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Sıra sizde, {name}</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Kâğıtlarımı göster</translation>
    </message>
    <message>
        <source>Others, look away</source>
        <translation>Diğerleri bakmasın</translation>
    </message>
    <message>
        <source>Turn the table</source>
        <translation>Masayı çevir</translation>
    </message>
    <message>
        <source>At the bottom: {name}</source>
        <translation>Altta: {name}</translation>
    </message>
    <message>
        <source>Each is one hand, played together. None is saved.</source>
        <translation>Her ders, birlikte oynayacağımız tek bir oyun. Hiçbiri kaydedilmez.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Sonraki ders</translation>
    </message>
    <message>
        <source>Following, raising and ruffing</source>
        <translation>Renge uymak, yükseltmek, çakmak</translation>
    </message>
    <message>
        <source>You must also raise: beat the highest card of the suit if you can. Play the ♣K.</source>
        <translation>Yükseltmek de şart: sizde varsa yerdekinden büyüğünü atarsınız. ♣K&apos;yı atın.</translation>
    </message>
    <message>
        <source>Out of diamonds, you must ruff: any trump beats the other suits. Play the ♠3.</source>
        <translation>Karonuz bitti, çakmalısınız: en küçük koz bile öteki renkleri geçer. ♠3&apos;ü atın.</translation>
    </message>
    <message>
        <source>Now that a trump has been played, trumps may be led. Lead the ♠A.</source>
        <translation>Koz düştü, artık kozla çıkılabilir. ♠A&apos;yı çıkın.</translation>
    </message>
    <message>
        <source>Those are all the duties. Play on by yourself, and take what you can.</source>
        <translation>Kurallar bu kadar. Gerisini kendiniz oynayın, alabildiğinizi alın.</translation>
    </message>
    <message>
        <source>Follow suit, raise if you can, and ruff if you cannot follow: so it is in every Batak.</source>
        <translation>Renge uyun, varsa yükseltin, renk yoksa çakın: her batakta böyledir.</translation>
    </message>
    <message>
        <source>Counting a hand and bidding</source>
        <translation>Kâğıt saymak, ihaleye girmek</translation>
    </message>
    <message>
        <source>Five hearts with the A, K and Q, and two more aces: about 7. Start low: bid 5.</source>
        <translation>As, papaz, kızlı beş kupa, yanında iki as: 7 eder. Alttan başlayın: 5 deyin.</translation>
    </message>
    <message>
        <source>The auction is yours. Name your longest suit as trump: hearts.</source>
        <translation>İhale sizde kaldı. En uzun renginizi koz yapın: kupa.</translation>
    </message>
    <message>
        <source>They had 8 hearts between them, and 3 have fallen. Go on with the ♥K.</source>
        <translation>Dışarıda 8 kupa vardı, 3&apos;ü düştü. ♥K ile devam edin.</translation>
    </message>
    <message>
        <source>Two hearts are still out. The ♥Q brings them down.</source>
        <translation>Dışarıda iki kupa kaldı. ♥Q onları da düşürür.</translation>
    </message>
    <message>
        <source>Your two small trumps are winners now. With the two aces that makes 7: play on.</source>
        <translation>İki küçük kozunuz artık sağlam. İki asınızla birlikte 7 eder: gerisi sizde.</translation>
    </message>
    <message>
        <source>A bid that is missed costs as much as it promised, so bid what you can count.</source>
        <translation>Batan, söylediği kadar eksi yazar. Sayabildiğiniz kadarını söyleyin.</translation>
    </message>
    <message>
        <source>Eşli, with the dummy</source>
        <translation>Eşli batak, açmalı</translation>
    </message>
    <message>
        <source>In Eşli İhale the player across the table is your partner, and your tricks count together.

The declarer&apos;s partner lays their cards face up, as the dummy, and the declarer plays both hands.</source>
        <translation>Eşli İhale&apos;de karşınızda oturan eşinizdir; aldığınız eller birlikte sayılır.

İhaleyi alanın eşi kâğıtlarını yere açar; buna açık el denir. O kâğıtları da ihaleci oynar.</translation>
    </message>
    <message>
        <source>You count 6 or 7 tricks, and a partner usually brings 2 more. Bid 8.</source>
        <translation>Sizde 6-7 el var; eşten de genelde 2 el gelir. 8 deyin.</translation>
    </message>
    <message>
        <source>Name spades as trump, and your partner&apos;s cards are turned over.</source>
        <translation>Kozu maça yapın; eşiniz kâğıtlarını açacak.</translation>
    </message>
    <message>
        <source>The dummy has just one diamond, so it can ruff yours. First lead the ♦A.</source>
        <translation>Eşinizde tek karo var, karolarınıza çakabilir. Önce ♦A&apos;yı çıkın.</translation>
    </message>
    <message>
        <source>You play the dummy&apos;s card too, in its turn. Play the ♦2 from above.</source>
        <translation>Sırası gelince eşinizin kâğıdını da siz atarsınız. Yukarıdan ♦2&apos;yi atın.</translation>
    </message>
    <message>
        <source>Now lead the ♦5, which would never take a trick by itself.</source>
        <translation>Şimdi kendi başına el alamayacak ♦5&apos;i çıkın.</translation>
    </message>
    <message>
        <source>The dummy is out of diamonds. Ruff with its ♠3.</source>
        <translation>Eşinizin karosu bitti. Onun ♠3&apos;üyle çakın.</translation>
    </message>
    <message>
        <source>The hand that took the trick leads. Lead the dummy&apos;s ♥2, toward your ace.</source>
        <translation>Eli alan çıkar. Eşinizden ♥2&apos;yi, kendi asınıza doğru çıkın.</translation>
    </message>
    <message>
        <source>Take it with the ♥A, and the lead is back in your own hand.</source>
        <translation>♥A ile alın; sıra yine size geçsin.</translation>
    </message>
    <message>
        <source>Play on: ruff your last diamond, draw the trumps, and cash the dummy&apos;s clubs.</source>
        <translation>Gerisi sizde: son karoya da çakın, koz çekin, eşinizin sineklerini alın.</translation>
    </message>
    <message>
        <source>Plan the two hands as one. Press F1 at any table for the rules of its game.</source>
        <translation>Kendi kâğıtlarınızla eşinizinkileri birlikte düşünün. F1, oturduğunuz masanın kurallarını açar.</translation>
    </message>
    <message>
        <source>Screen reader: my hand</source>
        <translation>Ekran okuyucu: kâğıtlarımı oku</translation>
    </message>
    <message>
        <source>Screen reader: the dummy</source>
        <translation>Ekran okuyucu: açık kâğıtları oku</translation>
    </message>
    <message>
        <source>Screen reader: the trick</source>
        <translation>Ekran okuyucu: yerdekileri oku</translation>
    </message>
    <message>
        <source>Screen reader: trump and the auction</source>
        <translation>Ekran okuyucu: kozu ve ihaleyi oku</translation>
    </message>
    <message>
        <source>Screen reader: tricks and points</source>
        <translation>Ekran okuyucu: puanları oku</translation>
    </message>
    <message>
        <source>In a replay: play or pause</source>
        <translation>İzlerken: oynat ya da duraklat</translation>
    </message>
    <message>
        <source>In a replay: turn the table</source>
        <translation>İzlerken: masayı çevir</translation>
    </message>
    <message>
        <source>{card}: to be buried</source>
        <translation>{card}: gömülecek</translation>
    </message>
    <message>
        <source>{card}: stays in the hand</source>
        <translation>{card}: sizde kalıyor</translation>
    </message>
    <message>
        <source>Tab leads to the button: {name}</source>
        <translation>Tab ile gidilen düğme: {name}</translation>
    </message>
    <message>
        <source>These cards are face down</source>
        <translation>Bu kâğıtlar kapalı</translation>
    </message>
    <message>
        <source>Your cards:</source>
        <translation>Kâğıtlarınız:</translation>
    </message>
    <message>
        <source>Face up, {name}:</source>
        <translation>Açık kâğıtlar, {name}:</translation>
    </message>
    <message>
        <source>Your hand is the dummy</source>
        <translation>Açık kâğıtlar sizinkiler</translation>
    </message>
    <message>
        <source>No other hand is face up</source>
        <translation>Kâğıdını açan yok</translation>
    </message>
    <message>
        <source>No card is on the table</source>
        <translation>Yerde kâğıt yok</translation>
    </message>
    <message>
        <source>Taken by: {name}</source>
        <translation>Alan: {name}</translation>
    </message>
    <message>
        <source>To move: {name}</source>
        <translation>Sıra: {name}</translation>
    </message>
    <message>
        <source>Declarer: {name}, for {bid}</source>
        <translation>İhaleci: {name}, {bid} ile</translation>
    </message>
    <message>
        <source>Nobody has called yet</source>
        <translation>Henüz konuşan yok</translation>
    </message>
    <message>
        <source>{name}: {taken} taken</source>
        <translation>{name}: {taken} el aldı</translation>
    </message>
    <message>
        <source>{name}: {taken} taken, bid {bid}</source>
        <translation>{name}: {bid} dedi, {taken} el aldı</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>eksi</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>vale</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>kız</translation>
    </message>
    <message>
        <source>king</source>
        <translation>papaz</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of a suit</comment>
        <translation>yok</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Resimler</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF belgeleri</translation>
    </message>
    <message>
        <source>The play</source>
        <translation>Oynanış</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Puanlar</translation>
    </message>
    <message>
        <source>“{rule}” cannot be more than “{lowest}”, which is {most}.</source>
        <translation>“{rule}”, “{lowest}” sayısını ({most}) geçemez.</translation>
    </message>
    <message>
        <source>“{rule}” must be at least {least}.</source>
        <translation>“{rule}” için en az {least} yazın.</translation>
    </message>
    <message>
        <source>“{rule}” must be from {least} to {most}.</source>
        <translation>“{rule}” {least} ile {most} arasında olmalı.</translation>
    </message>
    <message>
        <source>If all pass, the player to the dealer&apos;s right names trump and leads.</source>
        <translation>Herkes pas derse kozu dağıtanın sağındaki söyler, ilk o atar.</translation>
    </message>
    <message>
        <source>If all pass, the dealer names trump and leads.</source>
        <translation>Herkes pas derse kozu dağıtan söyler, ilk o atar.</translation>
    </message>
    <message>
        <source>Any number of hands</source>
        <translation>Başka bir oyun sayısı</translation>
    </message>
    <message>
        <source>Save these rules</source>
        <translation>Bu kuralları kaydet</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adını değiştir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>“{name}” is taken off the list. The rules stay set as they are.</source>
        <translation>“{name}” listeden çıkar. Şu an seçili kurallar değişmez.</translation>
    </message>
    <message>
        <source>Delete saved rules</source>
        <translation>Kayıtlı kuralları sil</translation>
    </message>
    <message>
        <source>Name of the rules</source>
        <translation>Kuralların adı</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Bizim masa</translation>
    </message>
    <message>
        <source>These rules will take the place of those saved under this name.</source>
        <translation>Bu adla kayıtlı kuralların yerine bunlar yazılacak.</translation>
    </message>
    <message>
        <source>That name is in use.</source>
        <translation>Bu ad kullanılıyor.</translation>
    </message>
    <message>
        <source>The game, its length and its rules are kept, for everyone who plays here.</source>
        <translation>Tür, oyun sayısı ve kurallar, burada oynayan herkes için saklanır.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Üzerine yaz</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Two pairs. All four keep their cards hidden.</source>
        <translation>Eşli oynanır. Kimse kâğıdını açmaz.</translation>
    </message>
    <message>
        <source>Cards held by {name}:</source>
        <translation>Kâğıtlar, {name}:</translation>
    </message>
    <message>
        <source>Bid {bid}, took {taken}: made. Overtricks do not count.</source>
        <translation>{bid} dendi, {taken} el alındı: çıktı. Fazla eller yazılmaz.</translation>
    </message>
    <message>
        <source>The teas are on them</source>
        <translation>Çaylar onlardan</translation>
    </message>
    <message>
        <source>Win a match.</source>
        <translation>Bir parti kazanın.</translation>
    </message>
    <message>
        <source>Left holding it</source>
        <translation>İhale üstüne kaldı</translation>
    </message>
    <message>
        <source>Make a contract left to you when all passed.</source>
        <translation>Herkes pas deyince size kalan ihaleyi çıkarın.</translation>
    </message>
    <message>
        <source>Not a trick</source>
        <translation>Sözünün eri</translation>
    </message>
    <message>
        <source>Bid nil in Koz Maça, and make it.</source>
        <translation>Koz Maça&apos;da el almaz deyin ve almayın.</translation>
    </message>
    <message>
        <source>Ace hunter</source>
        <translation>As avcısı</translation>
    </message>
    <message>
        <source>Ruff two of your rivals&apos; aces in one hand.</source>
        <translation>Bir oyunda rakibin iki asına çakın.</translation>
    </message>
    <message>
        <source>The last nail</source>
        <translation>Son çivi</translation>
    </message>
    <message>
        <source>Sink a contract by one, by taking the last trick.</source>
        <translation>Son eli alıp ihaleciyi bir eksikle batırın.</translation>
    </message>
    <message>
        <source>At the last breath</source>
        <translation>Son nefeste</translation>
    </message>
    <message>
        <source>Need the last four tricks for your contract, and take them.</source>
        <translation>İhaleyi son dört elin dördünü de alarak çıkarın.</translation>
    </message>
    <message>
        <source>Three on the trot</source>
        <translation>Üçte üç</translation>
    </message>
    <message>
        <source>Make three contracts in three hands running.</source>
        <translation>Üst üste üç oyunda ihaleyi alıp çıkarın.</translation>
    </message>
    <message>
        <source>Whose contract was it?</source>
        <translation>İhale kimindi?</translation>
    </message>
    <message>
        <source>Alone, take five tricks or more, and more than the declarer.</source>
        <translation>Tek başınıza en az beş el alıp ihaleciyi geçin.</translation>
    </message>
    <message>
        <source>Down with all hands</source>
        <translation>Gemileri batırdı</translation>
    </message>
    <message>
        <source>The little two</source>
        <translation>Kozun ikilisi</translation>
    </message>
    <message>
        <source>Take the last trick with the two of trumps.</source>
        <translation>Son eli kozun ikilisiyle alın.</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Kıl payı</translation>
    </message>
    <message>
        <source>Win a match by one trick&apos;s worth, or less.</source>
        <translation>Bir partiyi en çok bir ellik farkla kazanın.</translation>
    </message>
    <message>
        <source>Fifty-one</source>
        <translation>Elli bir</translation>
    </message>
    <message>
        <source>Win an Eşli match played to 51.</source>
        <translation>51&apos;e oynanan bir eşli partiyi kazanın.</translation>
    </message>
    <message>
        <source>A known face</source>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>Win ten matches.</source>
        <translation>On parti kazanın.</translation>
    </message>
    <message>
        <source>Back from the bottom</source>
        <translation>Son gülen iyi güler</translation>
    </message>
    <message>
        <source>A clean sheet</source>
        <translation>Tertemiz yazboz</translation>
    </message>
    <message>
        <source>Win over seven hands or more, with three bids and no sinking.</source>
        <translation>En az yedi oyunluk partiyi üç kez çıkıp hiç batmadan kazanın.</translation>
    </message>
    <message>
        <source>Who needs aces?</source>
        <translation>As da neymiş</translation>
    </message>
    <message>
        <source>Declare without an ace, and make it.</source>
        <translation>Asınız yokken ihaleyi alıp çıkarın.</translation>
    </message>
    <message>
        <source>On a shoestring</source>
        <translation>Yoktan var etti</translation>
    </message>
    <message>
        <source>Alone, make a contract with three trumps or fewer.</source>
        <translation>En çok üç kozla, tek başınıza ihale çıkarın.</translation>
    </message>
    <message>
        <source>Of one mind</source>
        <translation>Tencere kapak</translation>
    </message>
    <message>
        <source>Make a bid of eleven or more with your partner.</source>
        <translation>Eşinizle en az on birlik ihale çıkarın.</translation>
    </message>
    <message>
        <source>Lord of spades</source>
        <translation>Maça beyi</translation>
    </message>
    <message>
        <source>Make a bid of seven or more in Koz Maça.</source>
        <translation>Koz Maça&apos;da en az yedi deyip çıkarın.</translation>
    </message>
    <message>
        <source>The lion&apos;s share</source>
        <translation>Aslan payı</translation>
    </message>
    <message>
        <source>Take eight tricks or more in İhalesiz.</source>
        <translation>İhalesiz&apos;de en az sekiz el alın.</translation>
    </message>
    <message>
        <source>Treasure hunter</source>
        <translation>Defineci</translation>
    </message>
    <message>
        <source>Glued to the chair</source>
        <translation>Bileği bükülmez</translation>
    </message>
    <message>
        <source>Win five matches in a row.</source>
        <translation>Üst üste beş parti kazanın.</translation>
    </message>
    <message>
        <source>The pupil passes the master</source>
        <translation>Boynuz kulağı geçti</translation>
    </message>
    <message>
        <source>Win a match against experts.</source>
        <translation>Üstatlara karşı bir parti kazanın.</translation>
    </message>
    <message>
        <source>All in the red</source>
        <translation>Herkes ekside</translation>
    </message>
    <message>
        <source>Win above nought, with every rival below it.</source>
        <translation>Siz artıda, bütün rakipler eksideyken kazanın.</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>Hayalet</translation>
    </message>
    <message>
        <source>Make two nils in one match.</source>
        <translation>Bir partide iki kez el almaz deyin ve almayın.</translation>
    </message>
    <message>
        <source>An ace up the sleeve</source>
        <translation>Asla, asla</translation>
    </message>
    <message>
        <source>Make a nil with an ace in your hand.</source>
        <translation>Asınız varken el almaz deyin ve almayın.</translation>
    </message>
    <message>
        <source>Two birds</source>
        <translation>Bir taşla iki kuş</translation>
    </message>
    <message>
        <source>Alone, make your contract and leave two rivals with no trick.</source>
        <translation>Tek başınıza ihale çıkarın, iki rakibe hiç el vermeyin.</translation>
    </message>
    <message>
        <source>One against all</source>
        <translation>Tek tabanca</translation>
    </message>
    <message>
        <source>Alone, make a bid that leaves the others three tricks at most.</source>
        <translation>Tek başınıza, ötekilere en çok üç el bırakan bir ihale çıkarın.</translation>
    </message>
    <message>
        <source>A jeweller&apos;s scales</source>
        <translation>Kuyumcu terazisi</translation>
    </message>
    <message>
        <source>A clean sweep</source>
        <translation>Sildi süpürdü</translation>
    </message>
    <message>
        <source>Master of all trades</source>
        <translation>On parmakta on marifet</translation>
    </message>
    <message>
        <source>No one left to beat</source>
        <translation>Yenmediği kalmadı</translation>
    </message>
    <message>
        <source>Win a match against each of the regulars.</source>
        <translation>Müdavimlerin her birini bir kez yenin.</translation>
    </message>
    <message>
        <source>The corner seat</source>
        <translation>Başköşe</translation>
    </message>
    <message>
        <source>Win a hundred matches.</source>
        <translation>Yüz parti kazanın.</translation>
    </message>
    <message>
        <source>Part of the furniture</source>
        <translation>Demirbaş</translation>
    </message>
    <message>
        <source>Play a thousand hands.</source>
        <translation>Bin oyun oynayın.</translation>
    </message>
    <message>
        <source>King</source>
        <comment>feat</comment>
        <translation>King</translation>
    </message>
    <message>
        <source>Bid every trick, and take them all.</source>
        <translation>Hepsini alırım deyin ve alın.</translation>
    </message>
    <message>
        <source>New on your shelf of feats: {name}, and {count} more</source>
        <translation>Yeni marifet: “{name}” ve {count} tane daha</translation>
    </message>
    <message>
        <source>New on your shelf of feats: {name}</source>
        <translation>Yeni marifet: “{name}”</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Marifetler</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Kazanıldı</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Henüz değil</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Ahbaplar</translation>
    </message>
    <message>
        <source>{how}: {won} won, {lost} lost</source>
        <translation>{how}: {won} galibiyet, {lost} yenilgi</translation>
    </message>
    <message>
        <source>You have not met yet</source>
        <translation>Henüz aynı masaya oturmadınız</translation>
    </message>
    <message>
        <source>As partners</source>
        <translation>Eşinizken</translation>
    </message>
    <message>
        <source>As rivals</source>
        <translation>Rakibinizken</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Üst üste</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>En uzun galibiyet serisi</translation>
    </message>
    <message>
        <source>Resigned</source>
        <comment>count</comment>
        <translation>Pes edilen parti</translation>
    </message>
    <message>
        <source>bid {bid}</source>
        <translation>{bid} dedi</translation>
    </message>
    <message>
        <source>Score pads</source>
        <translation>Yazbozlar</translation>
    </message>
    <message>
        <source>Keep the score here when you play with real cards, and it stays for good.</source>
        <translation>Gerçek kâğıtlarla oynarken yazbozu burada tutun; hatırası kalır.</translation>
    </message>
    <message>
        <source>No finished pad yet</source>
        <translation>Henüz biten yazboz yok</translation>
    </message>
    <message>
        <source>New pad</source>
        <translation>Yeni yazboz</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Yazboz</translation>
    </message>
    <message>
        <source>Unfinished pads</source>
        <translation>Yarım kalan yazbozlar</translation>
    </message>
    <message>
        <source>Choose a pad to go on where the table left off.</source>
        <translation>Kaldığınız yerden sürdürmek için bir yazboz seçin.</translation>
    </message>
    <message>
        <source>No pad is waiting</source>
        <translation>Yarım kalan yazboz yok</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Oyuncu {number}</translation>
    </message>
    <message>
        <source>Hands played: {count}</source>
        <translation>{count} oyun oynandı</translation>
    </message>
    <message>
        <source>All level</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} kazandı</translation>
    </message>
    <message>
        <source>Level at the top: {name}</source>
        <translation>Birinciliği paylaşanlar: {name}</translation>
    </message>
    <message>
        <source>{name} made a king.</source>
        <translation>{name} king yaptı.</translation>
    </message>
    <message>
        <source>The match ended with hand {number}. What is struck out after it does not count.</source>
        <translation>Parti {number}. oyunda bitti. Sonrasında üstü çizili olanlar sayılmıyor.</translation>
    </message>
    <message>
        <source>The table got up after hand {number}.</source>
        <translation>{number}. oyundan sonra masadan kalkıldı.</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <translation>{name} dağıtıyor</translation>
    </message>
    <message>
        <source>Who won the auction?</source>
        <translation>İhale kimde kaldı?</translation>
    </message>
    <message>
        <source>How many tricks did {name} take?</source>
        <translation>{name} kaç aldı?</translation>
    </message>
    <message>
        <source>What is the contract?</source>
        <translation>İhale kaça kaldı?</translation>
    </message>
    <message>
        <source>What did {name} bid?</source>
        <translation>{name} kaç dedi?</translation>
    </message>
    <message>
        <source>The contract cannot be {given}: it is from {least} to {most}, or {forced} if all pass.</source>
        <translation>İhale {given} olamaz: en az {least}, en çok {most}; herkes pas derse {forced}.</translation>
    </message>
    <message>
        <source>The contract cannot be {given}: it is from {least} to {most}.</source>
        <translation>İhale {given} olamaz: en az {least}, en çok {most}.</translation>
    </message>
    <message>
        <source>The tricks add up to {given}, but a hand has {most}.</source>
        <translation>Alınanların toplamı {given} ediyor; {most} olmalı.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Parti bitti.</translation>
    </message>
    <message>
        <source>{given} is too many: a hand has {most} tricks.</source>
        <translation>{given} olamaz: en çok {most} el alınır.</translation>
    </message>
    <message>
        <source>After the end of the match, so it does not count.</source>
        <translation>Parti bittikten sonra yazıldığı için sayılmıyor.</translation>
    </message>
    <message>
        <source>Declarer: {name}. Contract: {bid}.</source>
        <translation>İhaleci: {name}. İhale: {bid}.</translation>
    </message>
    <message>
        <source>{points} to go</source>
        <translation>{points} kaldı</translation>
    </message>
    <message>
        <source>Page {number} / {count}</source>
        <translation>Sayfa {number} / {count}</translation>
    </message>
    <message>
        <source>A new pad for the same table</source>
        <translation>Aynı masayla bir parti daha</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Partiye devam et</translation>
    </message>
    <message>
        <source>Send it round</source>
        <translation>Paylaş</translation>
    </message>
    <message>
        <source>Names and rules…</source>
        <translation>Adlar ve kurallar…</translation>
    </message>
    <message>
        <source>End the match here</source>
        <translation>Partiyi burada bitir</translation>
    </message>
    <message>
        <source>Tear up this pad…</source>
        <translation>Bu yazbozu yırt…</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Yaz</translation>
    </message>
    <message>
        <source>Choose another dealer</source>
        <translation>Dağıtanı değiştir</translation>
    </message>
    <message>
        <source>Correct hand {number}</source>
        <translation>{number}. oyunu düzelt</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Düzelt</translation>
    </message>
    <message>
        <source>The pad and every hand on it will be gone for good.</source>
        <translation>Yazboz, içindeki bütün oyunlarla birlikte silinecek; geri alınamaz.</translation>
    </message>
    <message>
        <source>Tear up this pad?</source>
        <translation>Bu yazboz yırtılsın mı?</translation>
    </message>
    <message>
        <source>Tear it up</source>
        <translation>Yırt</translation>
    </message>
    <message>
        <source>Partner: {name}</source>
        <translation>Eşi: {name}</translation>
    </message>
    <message>
        <source>Back to the pad</source>
        <translation>Yazboza dön</translation>
    </message>
    <message>
        <source>Start the pad</source>
        <translation>Yazbozu aç</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kim oynuyor?</translation>
    </message>
    <message>
        <source>Partners face each other.</source>
        <translation>Eşler karşılıklı oturur.</translation>
    </message>
    <message>
        <source>Write them as they sit.</source>
        <translation>Masada oturdukları gibi yazın.</translation>
    </message>
    <message>
        <source>The hands already written do not fit</source>
        <translation>Yazılmış oyunlar buna uymuyor</translation>
    </message>
    <message>
        <source>That game is written down in another way. Start a new pad for it.</source>
        <translation>O türün yazbozu farklı tutulur. Onun için yeni bir yazboz açın.</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Resim olarak kopyala</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Resim olarak kaydet…</translation>
    </message>
    <message>
        <source>Save as a PDF…</source>
        <translation>PDF olarak kaydet…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into a message.</source>
        <translation>Resim kopyalandı. Bir mesaja yapıştırabilirsiniz.</translation>
    </message>
    <message>
        <source>Save the pad</source>
        <translation>Yazbozu kaydet</translation>
    </message>
    <message>
        <source>Bid</source>
        <comment>row</comment>
        <translation>Dedi</translation>
    </message>
    <message>
        <source>Took</source>
        <comment>row</comment>
        <translation>Aldı</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Ready to write down.</source>
        <translation>Tamamsa yazalım.</translation>
    </message>
    <message>
        <source>The last match</source>
        <translation>Son parti</translation>
    </message>
    <message>
        <source>Your wins stand first. Against a rival, a win is finishing ahead.</source>
        <translation>İlk sayı sizin galibiyetiniz. Rakibinizin önünde bitirdiğiniz her parti galibiyet sayılır.</translation>
    </message>
    <message>
        <source>{count} of {all} earned, in matches without help. Choose one to see it again.</source>
        <translation>{all} marifetten {count} tanesi rafınızda. Yardımlı partiler sayılmaz. Yeniden görmek için birini seçin.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Masada: {names}</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Masadakiler</translation>
    </message>
    <message>
        <source>No cover between turns, for teaching. The match counts as assisted.</source>
        <translation>Öğretmek için: sıra değişince kâğıtlar kapanmaz. Parti yardımlı sayılır.</translation>
    </message>
    <message>
        <source>Hints and undo</source>
        <translation>İpucu ve geri alma</translation>
    </message>
    <message>
        <source>Open cards</source>
        <translation>Açık kâğıt</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Buraya kim otursun?</translation>
    </message>
    <message>
        <source>The guest&apos;s name</source>
        <translation>Misafirin adı</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Fark etmez</translation>
    </message>
    <message>
        <source>The house seats one of the regulars.</source>
        <translation>Kahveci müdavimlerden birini oturtur.</translation>
    </message>
    <message>
        <source>bids boldly</source>
        <translation>ihalede cesur</translation>
    </message>
    <message>
        <source>bids steadily</source>
        <translation>ihalede ölçülü</translation>
    </message>
    <message>
        <source>bids warily</source>
        <translation>ihalede temkinli</translation>
    </message>
    <message>
        <source>Plays at this computer, and the match goes into their history.</source>
        <translation>Bu bilgisayarda oynar; parti onun geçmişine de yazılır.</translation>
    </message>
    <message>
        <source>Plays at this computer.</source>
        <translation>Bu bilgisayarda oynar.</translation>
    </message>
    <message>
        <source>Together: won {won} of {played}</source>
        <translation>Birlikte: {played} partide {won} galibiyet</translation>
    </message>
    <message>
        <source>Against: won {won} of {played}</source>
        <translation>Karşı karşıya: {played} partide {won} galibiyet</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>Sağınızda</translation>
    </message>
    <message>
        <source>Opposite you</source>
        <translation>Karşınızda</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>Solunuzda</translation>
    </message>
    <message>
        <source>You can take all of the last {count}</source>
        <translation>Kalan {count} eli de alırsınız</translation>
    </message>
    <message>
        <source>The rest are mine</source>
        <translation>Gerisi benim</translation>
    </message>
    <message>
        <source>Write a name.</source>
        <translation>Bir ad yazın.</translation>
    </message>
    <message>
        <source>Somebody here has that name already.</source>
        <translation>Bu adda bir oyuncu zaten var.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>The new player&apos;s name</source>
        <translation>Yeni oyuncunun adı</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Yeni oyuncu</translation>
    </message>
    <message>
        <source>Each player has their own games, history, rating and settings.</source>
        <translation>Herkesin partileri, geçmişi, derecesi ve ayarları ayrı tutulur.</translation>
    </message>
    <message>
        <source>And your own name?</source>
        <translation>Ya sizin adınız?</translation>
    </message>
    <message>
        <source>Add the player</source>
        <translation>Oyuncuyu ekle</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Bu oyuncuya geç</translation>
    </message>
    <message>
        <source>Remove this player…</source>
        <translation>Bu oyuncuyu sil…</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Şu an oynayan</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>{name} silinsin mi?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>The player has been removed</source>
        <translation>Oyuncu silindi</translation>
    </message>
    <message>
        <source>The backup could not be made, so nobody has been removed</source>
        <translation>Yedek alınamadığı için kimse silinmedi</translation>
    </message>
    <message>
        <source>Their history, rating, progress and settings will go.</source>
        <translation>Geçmişi, derecesi, ilerlemesi ve ayarları silinecek.</translation>
    </message>
    <message>
        <source>Matches played: {ended}. Unfinished: {unfinished}.</source>
        <translation>Oynadığı parti: {ended}. Yarım kalan: {unfinished}.</translation>
    </message>
    <message>
        <source>Matches played with others here stay in their histories: {count}.</source>
        <translation>Birlikte oynanan {count} parti, diğer oyuncuların geçmişinde kalır.</translation>
    </message>
    <message>
        <source>A backup of everything is made first.</source>
        <translation>Silmeden önce her şeyin yedeği alınır.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Diğerleri</translation>
    </message>
    <message>
        <source>They have been rebuilt from the automatic backups, the latest of {time}, and whatever else could still be read. What you played after that time may be missing.</source>
        <translation>Partileriniz, sonuncusu {time} tarihli otomatik yedeklerden ve hâlâ okunabilen kayıtlardan kurtarıldı. O andan sonra oynadıklarınız eksik olabilir.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Adsız</translation>
    </message>
    <message>
        <source>A glass of tea</source>
        <translation>Bir bardak çay</translation>
    </message>
    <message>
        <source>Woman</source>
        <translation>Kadın</translation>
    </message>
    <message>
        <source>Man</source>
        <translation>Erkek</translation>
    </message>
    <message>
        <source>Woman in a headscarf</source>
        <translation>Başörtülü kadın</translation>
    </message>
    <message>
        <source>Man with a moustache</source>
        <translation>Bıyıklı erkek</translation>
    </message>
    <message>
        <source>Woman with short hair</source>
        <translation>Kısa saçlı kadın</translation>
    </message>
    <message>
        <source>Man with a beard</source>
        <translation>Sakallı erkek</translation>
    </message>
    <message>
        <source>Grandmother</source>
        <translation>Nine</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <translation>Dede</translation>
    </message>
    <message>
        <source>Girl</source>
        <translation>Kız çocuğu</translation>
    </message>
    <message>
        <source>Boy</source>
        <translation>Erkek çocuğu</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kedi</translation>
    </message>
    <message>
        <source>Cards open</source>
        <translation>Açık kâğıtla</translation>
    </message>
    <message>
        <source>Tempting</source>
        <translation>İlk akla gelen</translation>
    </message>
    <message>
        <source>Show expected points</source>
        <translation>Beklenen puanları göster</translation>
    </message>
    <message>
        <source>Well played: {move}, and not {other}.</source>
        <translation>Bravo: {other} değil, {move}.</translation>
    </message>
    <message>
        <source>{move} was better.</source>
        <translation>{move} daha iyiydi.</translation>
    </message>
    <message>
        <source>With {suits} as trumps you count only {total}.</source>
        <translation>Koz {suits} olunca ancak {total} sayılır.</translation>
    </message>
    <message>
        <source>You count about {total}: {parts}.</source>
        <translation>{total} el kadar görünüyor: {parts}.</translation>
    </message>
    <message>
        <source>You count no sure trick.</source>
        <translation>Sağlam el alacak kâğıdınız yok.</translation>
    </message>
    <message>
        <source>{bid} is hardly ever made.</source>
        <translation>{bid} hemen hiç çıkmaz.</translation>
    </message>
    <message>
        <source>Expected points lost: {points}</source>
        <translation>Beklenen puan kaybı: {points}</translation>
    </message>
    <message>
        <source>Expected points gained: {points}</source>
        <translation>Beklenen puan kazancı: {points}</translation>
    </message>
    <message>
        <source>Expected points count what goes to the rivals too, so they can exceed the score.</source>
        <translation>Beklenen puana rakibe kaptırılan da girer; bu yüzden yazılan puanı aşabilir.</translation>
    </message>
    <message>
        <source>Against the best play, your side could be sure of {tricks}.</source>
        <translation>Rakip kusursuz oynasa da {tricks} el sizindi.</translation>
    </message>
    <message>
        <source>With all the others against you, you could be sure of {tricks}.</source>
        <translation>Herkes size karşı oynasa da {tricks} el sizindi.</translation>
    </message>
    <message>
        <source>{advice} ({chance} to make {bid})</source>
        <translation>{advice} ({bid} için şans {chance})</translation>
    </message>
    <message>
        <source>{advice} ({chance} to make)</source>
        <translation>{advice} (çıkma şansı {chance})</translation>
    </message>
    <message>
        <source>Bid {bid}</source>
        <translation>{bid} deyin</translation>
    </message>
    <message>
        <source>Bid nil</source>
        <translation>El almaz deyin</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>advice</comment>
        <translation>Pas deyin</translation>
    </message>
    <message>
        <source>would</source>
        <translation>kesin</translation>
    </message>
    <message>
        <source>would probably</source>
        <translation>büyük ihtimalle</translation>
    </message>
    <message>
        <source>might</source>
        <translation>belki</translation>
    </message>
    <message>
        <source>a rival</source>
        <translation>bir rakip</translation>
    </message>
    <message>
        <source>the rest are yours</source>
        <translation>gerisi sizin</translation>
    </message>
    <message>
        <source>draw trumps first</source>
        <translation>önce koz çekin</translation>
    </message>
    <message>
        <source>cash it now</source>
        <translation>bekletmeden alın</translation>
    </message>
    <message>
        <source>if you wait, {name} {would} ruff {card}</source>
        <translation>beklerseniz {card} gelince {name} {would} çakar</translation>
    </message>
    <message>
        <source>ruff high</source>
        <translation>büyük çakın</translation>
    </message>
    <message>
        <source>over {other}, {name} {would} ruff higher</source>
        <translation>{other} atarsanız {name} {would} üstüne çakar</translation>
    </message>
    <message>
        <source>go for this trick</source>
        <translation>bu eli almaya bakın</translation>
    </message>
    <message>
        <source>after {other}, {name} {would} take it</source>
        <translation>{other} atarsanız eli {would} {name} alır</translation>
    </message>
    <message>
        <source>keep {card} back</source>
        <translation>{card} şimdilik kalsın</translation>
    </message>
    <message>
        <source>played now, it {would} fall to {other}</source>
        <translation>şimdi atarsanız {would} {other} altında kalır</translation>
    </message>
    <message>
        <source>force out {other}</source>
        <translation>{other} düşsün</translation>
    </message>
    <message>
        <source>clear the {suits} for a ruff</source>
        <translation>çakmak için {suits} rengini bitirin</translation>
    </message>
    <message>
        <source>wear down their trumps</source>
        <translation>rakibin kozunu eritin</translation>
    </message>
    <message>
        <source>mind your count</source>
        <translation>fazla almayın</translation>
    </message>
    <message>
        <source>after {other} you {would} take too many and sink</source>
        <translation>{other} atarsanız {would} fazla alıp batarsınız</translation>
    </message>
    <message>
        <source>go after the nil</source>
        <translation>el almazı bozun</translation>
    </message>
    <message>
        <source>feed them tricks</source>
        <translation>rakibe el yedirin</translation>
    </message>
    <message>
        <source>starve them of tricks</source>
        <translation>rakibe el vermeyin</translation>
    </message>
    <message>
        <source>look after your partner</source>
        <translation>eşinizi kollayın</translation>
    </message>
    <message>
        <source>with no {suits} left you can ruff them</source>
        <translation>{suits} kalmayınca çakabilirsiniz</translation>
    </message>
    <message>
        <source>keep every trump that you can</source>
        <translation>koz mümkünse gömülmez</translation>
    </message>
    <message>
        <source>keep {card}, which you count on</source>
        <translation>{card} el alacak kâğıt, gömülmez</translation>
    </message>
    <message>
        <source>keep your long {suits}, whose low cards may win</source>
        <translation>uzun {suits} kalsın, küçükleri de el alabilir</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>A bold bid, but a sound one: no mistake.</source>
        <translation>Atak ama yerinde: hata değil, tarz meselesi.</translation>
    </message>
    <message>
        <source>{bid} is made about {chance} of the time.</source>
        <translation>{bid} yaklaşık {chance} ihtimalle çıkar.</translation>
    </message>
    <message>
        <source>Leaving the bid to {name} pays more.</source>
        <translation>İhaleyi {name} oynasa daha kârlı çıkarsınız.</translation>
    </message>
    <message>
        <source>Passing pays more, since the forced {bid} is left to {name} if nobody bids.</source>
        <translation>Pas daha kârlı: kimse girmezse {name} mecburen {bid} oynar.</translation>
    </message>
    <message>
        <source>Passing pays more, since the forced {bid} is left to you if nobody bids.</source>
        <translation>Pas daha kârlı: kimse girmezse ihale zaten {bid} ile size kalır.</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Style</source>
        <comment>bidding</comment>
        <translation>Tarz</translation>
    </message>
    <message>
        <source>Good play</source>
        <translation>Güzel hamle</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Masa sohbeti</translation>
    </message>
    <message>
        <source>The regulars remark on the play now and then.</source>
        <translation>Müdavimler arada bir laf atar.</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Biz</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Onlar</translation>
    </message>
    <message>
        <source>No trump yet</source>
        <translation>Koz belli değil</translation>
    </message>
    <message>
        <source>No bids: each trick scores</source>
        <translation>Her el bir puan</translation>
    </message>
    <message>
        <source>Tricks bid: {count} of {total}</source>
        <translation>Tahminler: {count} / {total}</translation>
    </message>
    <message>
        <source>Nobody has bid</source>
        <translation>İhale açık</translation>
    </message>
    <message>
        <source>Highest bid: {bid} · {name}</source>
        <translation>İhale: {bid} · {name}</translation>
    </message>
    <message>
        <source>{count} more to make</source>
        <translation>{count} el lazım</translation>
    </message>
    <message>
        <source>{count} more to sink</source>
        <translation>{count} el batırır</translation>
    </message>
    <message>
        <source>{count} more to be safe</source>
        <translation>{count} el kurtarır</translation>
    </message>
    <message>
        <source>You play like a beginner</source>
        <translation>Acemi gibi oynuyorsunuz</translation>
    </message>
    <message>
        <source>You play like a casual player</source>
        <translation>Orta seviyede oynuyorsunuz</translation>
    </message>
    <message>
        <source>You play like a strong player</source>
        <translation>Usta gibi oynuyorsunuz</translation>
    </message>
    <message>
        <source>You play like an expert</source>
        <translation>Üstat gibi oynuyorsunuz</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Ustalık</translation>
    </message>
    <message>
        <source>How well do you play?</source>
        <translation>Ne kadar ustasınız?</translation>
    </message>
    <message>
        <source>Kahvehane</source>
        <comment>page</comment>
        <translation>Kahvehane</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Meydan okuma</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>Arkadaşınızın kodu</translation>
    </message>
    <message>
        <source>Play five new deals, then send their code. Your friend gets the same cards, rules and opponents, and your result to beat.</source>
        <translation>Beş oyun oynayıp kodunu gönderin. Arkadaşınız aynı kâğıtlar, kurallar ve rakiplerle sizi geçmeye çalışsın.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Take it up</source>
        <translation>Kabul et</translation>
    </message>
    <message>
        <source>Your own challenge</source>
        <translation>Siz meydan okuyun</translation>
    </message>
    <message>
        <source>A day&apos;s deals or a league round can be sent too, from its standings.</source>
        <translation>Günün oyunlarını ve lig haftalarını da sıralama sayfasından gönderebilirsiniz.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Meydan okumalar</translation>
    </message>
    <message>
        <source>Lead</source>
        <comment>points</comment>
        <translation>Fark</translation>
    </message>
    <message>
        <source>Those you send and take up are kept here.</source>
        <translation>Gönderdikleriniz ve kabul ettikleriniz burada durur.</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Yeni meydan okuma</translation>
    </message>
    <message>
        <source>That is your own code. Send it to a friend.</source>
        <translation>Bu sizin kendi kodunuz. Bir arkadaşınıza gönderin.</translation>
    </message>
    <message>
        <source>You have had these cards already, in another game or at another table.</source>
        <translation>Bu kâğıtları başka bir türde ya da başka bir masada zaten gördünüz.</translation>
    </message>
    <message>
        <source>Deals of the day</source>
        <translation>Günün oyunları</translation>
    </message>
    <message>
        <source>Kahvehane league</source>
        <translation>Kahvehane ligi</translation>
    </message>
    <message>
        <source>Today&apos;s five are ready</source>
        <translation>Bugünün beş oyunu hazır</translation>
    </message>
    <message>
        <source>{count} days in a row</source>
        <translation>Üst üste {count} gün</translation>
    </message>
    <message>
        <source>Same cards, with a friend</source>
        <translation>Arkadaşınızla aynı kâğıtlar</translation>
    </message>
    <message>
        <source>Waiting: {count}</source>
        <translation>Bekleyen: {count}</translation>
    </message>
    <message>
        <source>Send a code, or paste one</source>
        <translation>Kod gönderin, kod alın</translation>
    </message>
    <message>
        <source>A new season awaits</source>
        <translation>Yeni sezon sizi bekliyor</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Önceki ay</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Sonraki ay</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>{day}: these cards are dealt on the day.</source>
        <translation>{day}: bu kâğıtlar günü gelince dağıtılır.</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Günlük seri</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>En uzun seri</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Oynanan gün</translation>
    </message>
    <message>
        <source>First places</source>
        <translation>Birincilik</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Ortalama</translation>
    </message>
    <message>
        <source>Five deals, the same for everybody. Seven regulars play your cards too, so luck does not count.</source>
        <translation>Her gün beş oyun, herkese aynı kâğıtlar. Yedi müdavim de sizin kâğıtlarınızla oynar; iş şansa kalmaz.</translation>
    </message>
    <message>
        <source>A day you missed can still be played.</source>
        <translation>Kaçırdığınız günü sonra da oynayabilirsiniz.</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>tournament</comment>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Play this deal to see what the others did with it.</source>
        <translation>Ötekilerin ne yaptığını görmek için önce siz oynayın.</translation>
    </message>
    <message>
        <source>The others are still playing this deal.</source>
        <translation>Ötekiler bu oyunu henüz bitirmedi.</translation>
    </message>
    <message>
        <source>Choose a name to replay it</source>
        <translation>İzlemek için bir ad seçin</translation>
    </message>
    <message>
        <source>Beginners&apos; division</source>
        <translation>Acemiler kümesi</translation>
    </message>
    <message>
        <source>Season {number}</source>
        <translation>{number}. sezon</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>{number}. hafta</translation>
    </message>
    <message>
        <source>Deal {number} of {count}</source>
        <translation>Oyun {number} / {count}</translation>
    </message>
    <message>
        <source>{game}, house rules</source>
        <translation>{game}, masa kuralları</translation>
    </message>
    <message>
        <source>Place {place} of {count}</source>
        <translation>{count} kişide {place}. sıra</translation>
    </message>
    <message>
        <source>The others are still playing</source>
        <translation>Ötekiler hâlâ oynuyor</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Henüz oynanmadı</translation>
    </message>
    <message>
        <source>You go up: {division}.</source>
        <translation>Yükseldiniz: {division}.</translation>
    </message>
    <message>
        <source>You stay: {division}.</source>
        <translation>Yerinizi korudunuz: {division}.</translation>
    </message>
    <message>
        <source>You go down: {division}.</source>
        <translation>Küme düştünüz: {division}.</translation>
    </message>
    <message>
        <source>The cup is yours!</source>
        <translation>Kupa sizin!</translation>
    </message>
    <message>
        <source>Your rival</source>
        <translation>Rakibiniz</translation>
    </message>
    <message>
        <source>To beat: {name}, {other}</source>
        <translation>Geçmeniz gereken: {name}, {other}</translation>
    </message>
    <message>
        <source>took {count}</source>
        <translation>{count} el aldı</translation>
    </message>
    <message>
        <source>{contract} made</source>
        <translation>{contract} çıktı</translation>
    </message>
    <message>
        <source>{contract} sunk</source>
        <translation>{contract} battı</translation>
    </message>
    <message>
        <source>There is no code in that. A code begins with BATAK-.</source>
        <translation>Burada bir kod yok. Kodlar BATAK- ile başlar.</translation>
    </message>
    <message>
        <source>Part of the code is missing. Copy all of it, and paste it again.</source>
        <translation>Kod eksik. Tamamını kopyalayıp yeniden yapıştırın.</translation>
    </message>
    <message>
        <source>The code has a mistake in it. Check it, or copy and paste it.</source>
        <translation>Kodda bir yanlış var. Kontrol edin ya da kopyalayıp yapıştırın.</translation>
    </message>
    <message>
        <source>This code is from a later version of Batak. Update the game to play it.</source>
        <translation>Bu kod Batak&apos;ın daha yeni bir sürümünden. Oynamak için Batak&apos;ı güncelleyin.</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Sezonlar</translation>
    </message>
    <message>
        <source>Start the next season</source>
        <translation>Yeni sezona başla</translation>
    </message>
    <message>
        <source>A season is three rounds of five deals. The first two go up, the last two go down, and the winner takes the cup.</source>
        <translation>Bir sezon, beşer oyunluk üç haftadır; beklemeden oynanır. İlk iki yükselir, son iki düşer, birinci kupayı alır.</translation>
    </message>
    <message>
        <source>goes up</source>
        <translation>yükseliyor</translation>
    </message>
    <message>
        <source>goes down</source>
        <translation>düşüyor</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>noun</comment>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Meydan oku</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Batak, five deals of {game}. My lead is {lead}. Can you beat it?</source>
        <translation>Batak, beş oyun {game}. Bende fark {lead}. Geçebilir misin?</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Mesajı kopyala</translation>
    </message>
    <message>
        <source>Cups</source>
        <translation>Kupalar</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Sonraki oyun</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Takvim</translation>
    </message>
    <message>
        <source>It will wait for you in the Kahvehane.</source>
        <translation>Kahvehane&apos;de sizi bekler.</translation>
    </message>
    <message>
        <source>Every seed has a fingerprint of its own. You see the fingerprint from the start, and the seed once the match is over. No other seed would fit it.</source>
        <translation>Her deste numarasının kendi parmak izi vardır. İzi baştan görürsünüz, numara ise parti bitince açıklanır. Başka bir numara bu izi tutmaz.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>The real cards</source>
        <translation>Gerçek dağılım</translation>
    </message>
    <message>
        <source>A likely deal</source>
        <translation>Olası dağılım</translation>
    </message>
    <message>
        <source>Suppose you play {card}.</source>
        <translation>Diyelim ki {card} attınız.</translation>
    </message>
    <message>
        <source>And with {card}?</source>
        <translation>Ya {card} ile?</translation>
    </message>
    <message>
        <source>{card}: {count} trick</source>
        <translation>{card}: {count} el</translation>
    </message>
    <message>
        <source>{card}: {count} tricks</source>
        <translation>{card}: {count} el</translation>
    </message>
    <message>
        <source>Sunk: {names}.</source>
        <translation>Batan: {names}.</translation>
    </message>
    <message>
        <source>To bring them back later, restore this file from the data folder:</source>
        <translation>Sonradan geri getirmek için veri klasöründeki şu yedeği geri yükleyin:</translation>
    </message>
    <message>
        <source>Pays more</source>
        <translation>Daha kârlısı</translation>
    </message>
    <message>
        <source>A modest bid, and a sound one: no mistake.</source>
        <translation>Ölçülü ve yerinde: hata değil, tarz meselesi.</translation>
    </message>
    <message>
        <source>Even so, passing costs more.</source>
        <translation>Yine de pas demek daha pahalıya gelir.</translation>
    </message>
    <message>
        <source>Bid too little, and you may sink by yan.</source>
        <translation>Az söyleyen yan batabilir.</translation>
    </message>
    <message>
        <source>The higher bid is worth its risk.</source>
        <translation>Yüksek söylemek riskine değer.</translation>
    </message>
    <message>
        <source>{bid} is sound too, but passing pays as much</source>
        <translation>{bid} demek de olur ama pas da o kadar kârlı</translation>
    </message>
    <message>
        <source>the dummy</source>
        <translation>açık el</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>ruffing them</comment>
        <translation>maçaya</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>ruffing them</comment>
        <translation>kupaya</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>ruffing them</comment>
        <translation>karoya</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>ruffing them</comment>
        <translation>sineğe</translation>
    </message>
    <message>
        <source>has no spades</source>
        <translation>maçası yok</translation>
    </message>
    <message>
        <source>has no hearts</source>
        <translation>kupası yok</translation>
    </message>
    <message>
        <source>has no diamonds</source>
        <translation>karosu yok</translation>
    </message>
    <message>
        <source>has no clubs</source>
        <translation>sineği yok</translation>
    </message>
    <message>
        <source>{count} by ruffing {onto}</source>
        <translation>{onto} çakarak {count} el</translation>
    </message>
    <message>
        <source>keep {other} lying in wait</source>
        <translation>{other} pusuda kalsın</translation>
    </message>
    <message>
        <source>once it is gone, {card} {would} win a trick</source>
        <translation>o gidince rakip {card} ile {would} el alır</translation>
    </message>
    <message>
        <source>be rid of it now</source>
        <translation>ondan şimdi kurtulun</translation>
    </message>
    <message>
        <source>kept, {card} {would} win one trick too many</source>
        <translation>{card} kalırsa {would} fazladan el alıp batırır</translation>
    </message>
    <message>
        <source>{card} is high without being a trump</source>
        <translation>{card} koz olmadan da iş görür</translation>
    </message>
    <message>
        <source>trumps need length, and you hold fewer {suits}</source>
        <translation>koz uzun olmalı, {suits} daha kısa</translation>
    </message>
    <message>
        <source>your {suits} are the weaker suit</source>
        <translation>{suits} renginiz daha zayıf</translation>
    </message>
    <message>
        <source>the fewer {suits} you keep, the sooner you ruff</source>
        <translation>{suits} azalınca erken çakarsınız</translation>
    </message>
    <message>
        <source>you count on none of them</source>
        <translation>hiçbirinden el beklenmez</translation>
    </message>
    <message>
        <source>do not leave {card} bare</source>
        <translation>{card} tek bırakılmaz</translation>
    </message>
    <message>
        <source>keep {card}, which may take a trick</source>
        <translation>{card} kalsın, el alabilir</translation>
    </message>
    <message>
        <source>In Show me: the one card or the other</source>
        <translation>Gösterirken: öteki kâğıda geç</translation>
    </message>
    <message>
        <source>The card to play: Up or Down</source>
        <translation>Atılacak kâğıt: yukarı ya da aşağı ok</translation>
    </message>
    <message>
        <source>Everyone gets 13 cards and plays one to each trick, counter-clockwise. The highest card of the suit led takes it, and aces are high.

This is İhalesiz, the game that children learn first: spades are trump, and each trick is a point.</source>
        <translation>Herkese 13 kâğıt dağıtılır; sıra sağa doğru döner, herkes yere birer kâğıt atar. Çıkılan rengin en büyüğünü atan eli alır; en büyük kâğıt astır.

Bu, çocukların ilk öğrendiği İhalesiz: koz maçadır, aldığınız her el bir puandır.</translation>
    </message>
    <message>
        <source>In most games an auction comes first. The highest bidder names trump, and must take as many tricks as they bid, or they sink.

So count before you speak: your longest suit as trump, and then the aces beside it.</source>
        <translation>Batak çoğu zaman ihaleyle başlar. En yüksek söyleyen kozu seçer; söylediği kadar el alamazsa batar.

Onun için konuşmadan önce sayın: en uzun renginiz koz olur, yanına da aslarınızı eklersiniz.</translation>
    </message>
    <message>
        <source>With A, K and Q you may lead trump at once. Draw theirs with the ♥A, so that nobody ruffs your aces.</source>
        <translation>As, papaz, kız sizdeyse hemen koz çıkabilirsiniz. ♥A ile koz çekin ki aslarınıza çakılmasın.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Sonraki bulmaca</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Hepsi</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>İncelik</translation>
    </message>
    <message>
        <source>Ideas</source>
        <translation>İncelikler</translation>
    </message>
    <message>
        <source>Solved: {solved} / {count}</source>
        <translation>Çözülen: {solved} / {count}</translation>
    </message>
    <message>
        <source>Solved: {solved} / {count} · at the first try: {at_once}</source>
        <translation>Çözülen: {solved} / {count} · ilk denemede: {at_once}</translation>
    </message>
    <message>
        <source>Solved. There is another tomorrow.</source>
        <translation>Çözdünüz. Yarın yenisi var.</translation>
    </message>
    <message>
        <source>Solve it again</source>
        <translation>Yeniden çöz</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Çöz</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Günün bulmacası</translation>
    </message>
    <message>
        <source>There is no such puzzle yet.</source>
        <translation>Henüz böyle bir bulmaca yok.</translation>
    </message>
    <message>
        <source>{count} of {left} tricks</source>
        <translation>{left} elde {count}</translation>
    </message>
    <message>
        <source>Try this again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>Today&apos;s is solved</source>
        <translation>Bugünkü çözüldü</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <translation>Her gün bir yenisi</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>Çözülen: {count}</translation>
    </message>
    <message>
        <source>All cards are open</source>
        <translation>Bütün kâğıtlar açık</translation>
    </message>
    <message>
        <source>There is no puzzle in this one</source>
        <translation>Bundan bulmaca çıkmıyor</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>Kendi oyununuzdan</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan al</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>{card} will not do. See why:</source>
        <translation>{card} olmaz. Bakın neden:</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>Tricks still needed: {count}</source>
        <translation>{count} el daha lazım</translation>
    </message>
    <message>
        <source>Any card will do here.</source>
        <translation>Burada hangi kâğıdı atsanız olur.</translation>
    </message>
    <message>
        <source>The way there: {cards}</source>
        <translation>Doğrusu: {cards}</translation>
    </message>
    <message>
        <source>The idea: {idea}</source>
        <translation>İşin inceliği: {idea}</translation>
    </message>
    <message>
        <source>After {card} you take {most} at best, not {count}.</source>
        <translation>{card} atınca {count} değil, en çok {most} el alırsınız.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözdünüz!</translation>
    </message>
    <message>
        <source>That is the solution.</source>
        <translation>Çözüm bu.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>Take {count} of the last {left} tricks</source>
        <translation>Son {left} elden {count} tanesini alın</translation>
    </message>
    <message>
        <source>Take all of the last {left} tricks</source>
        <translation>Son {left} elin hepsini alın</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>{number}. bulmaca</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>İlk denemede çözüldü</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Denendi</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Denenmedi</translation>
    </message>
    <message>
        <source>Forcing out a high card</source>
        <translation>Büyüğü düşürmek</translation>
    </message>
    <message>
        <source>A rival must raise. Make them spend a high card.</source>
        <translation>Rakip yükseltmek zorunda. Büyüğünü harcatın.</translation>
    </message>
    <message>
        <source>Making a rival ruff</source>
        <translation>Rakibe çaktırmak</translation>
    </message>
    <message>
        <source>A rival must ruff. Make them spend a trump.</source>
        <translation>Rakip çakmak zorunda. Kozunu harcatın.</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>Koz çekmek</translation>
    </message>
    <message>
        <source>Draw their trumps before they can ruff.</source>
        <translation>Onlar çakmadan kozlarını çekin.</translation>
    </message>
    <message>
        <source>Reaching your partner</source>
        <translation>Eşe geçmek</translation>
    </message>
    <message>
        <source>A winner is waiting across the table. Get there.</source>
        <translation>Karşıda el alacak bir kâğıt bekliyor. Oraya geçin.</translation>
    </message>
    <message>
        <source>Giving a ruff</source>
        <translation>Eşe çaktırmak</translation>
    </message>
    <message>
        <source>Lead a suit that your side can ruff.</source>
        <translation>Takımınızın çakabileceği bir renk çıkın.</translation>
    </message>
    <message>
        <source>Giving up the lead</source>
        <translation>Eli rakibe vermek</translation>
    </message>
    <message>
        <source>Keeping a high card</source>
        <translation>Büyüğü saklamak</translation>
    </message>
    <message>
        <source>Hold a high card back. Its turn will come.</source>
        <translation>Büyüğü saklayın. Onun da sırası gelecek.</translation>
    </message>
    <message>
        <source>Sinking the declarer</source>
        <translation>İhaleciyi batırmak</translation>
    </message>
    <message>
        <source>You defend, and there is one way to sink the bid.</source>
        <translation>İhale rakipte; batırmanın tek yolu var.</translation>
    </message>
    <message>
        <source>With every card open and the best play all round, your card loses no trick. It was a mistake on the odds, from what you could see.</source>
        <translation>Kâğıtlar açıkken herkes en iyisini oynasa, attığınız kâğıt el kaybettirmiyor. Ama o an gördüklerinize göre şansı daha azdı.</translation>
    </message>
    <message>
        <source>A puzzle asks for as many tricks as you can take, and here more tricks would hurt you.</source>
        <translation>Bulmacada amaç alabildiğiniz kadar el almaktır; burada ise fazla el size zarar verirdi.</translation>
    </message>
    <message>
        <source>Too many cards were left to work out every line.</source>
        <translation>Bütün yolları hesaplamak için çok fazla kâğıt kalmıştı.</translation>
    </message>
    <message>
        <source>the count: {parts}</source>
        <translation>hesap: {parts}</translation>
    </message>
    <message>
        <source>With these cards you would take {taken} in all, and score {points}.</source>
        <translation>Bu dağılımda toplam {taken} el alır, {points} yazarsınız.</translation>
    </message>
    <message>
        <source>With these cards your side would take {taken}, and score {points}.</source>
        <translation>Bu dağılımda takımca {taken} el alır, {points} yazarsınız.</translation>
    </message>
    <message>
        <source>The same cards for everybody</source>
        <translation>Herkese aynı kâğıtlar</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date, in the letters of QLocale</comment>
        <translation>d MMMM dddd</translation>
    </message>
    <message>
        <source>Give them a trick, and let them lead to you.</source>
        <translation>Bir el verin, rakip size çıkmak zorunda kalsın.</translation>
    </message>
    <message>
        <source>Taking all the rest</source>
        <translation>Gerisini almak</translation>
    </message>
    <message>
        <source>Every trick is yours, but only in the right order.</source>
        <translation>Bütün eller sizin, yeter ki sırasını şaşırmayın.</translation>
    </message>
    <message>
        <source>{name} takes the last {count}</source>
        <translation>Kalan {count} eli {name} alıyor</translation>
    </message>
    <message>
        <source>You take the last {count}</source>
        <translation>Kalan {count} el sizin</translation>
    </message>
    <message>
        <source>The rest are mine!</source>
        <translation>Gerisi benim!</translation>
    </message>
    <message>
        <source>We won the match!</source>
        <translation>Parti bizim!</translation>
    </message>
    <message>
        <source>They won the match</source>
        <translation>Parti onların</translation>
    </message>
    <message>
        <source>{name} won the match</source>
        <translation>Partiyi {name} kazandı</translation>
    </message>
    <message>
        <source>By a single point.</source>
        <translation>Tek puan farkla.</translation>
    </message>
    <message>
        <source>By {count} points.</source>
        <translation>{count} puan farkla.</translation>
    </message>
    <message>
        <source>By a king: every trick, bid and taken.</source>
        <translation>King yaparak: hepsini deyip hepsini alarak.</translation>
    </message>
    <message>
        <source>Hand {number} turned it: {what}.</source>
        <translation>Parti {number}. oyunda döndü: {what}.</translation>
    </message>
    <message>
        <source>The lead never changed after the first hand: {what}.</source>
        <translation>Parti daha ilk oyunda belli oldu: {what}.</translation>
    </message>
    <message>
        <source>Your first match at this table.</source>
        <translation>Bu masadaki ilk partiniz.</translation>
    </message>
    <message>
        <source>Rated, this result would give {change}.</source>
        <translation>Dereceli olsaydı: {change}</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Nobody sank</source>
        <translation>Batan yok</translation>
    </message>
    <message>
        <source>Also sunk: {names}.</source>
        <translation>Öbür batan: {names}.</translation>
    </message>
    <message>
        <source>{name} took {count}</source>
        <translation>{name} {count} el aldı</translation>
    </message>
    <message>
        <source>You took {count}</source>
        <translation>{count} el aldınız</translation>
    </message>
    <message>
        <source>{name} sank</source>
        <translation>{name} battı</translation>
    </message>
    <message>
        <source>{name} made it</source>
        <translation>{name} çıktı</translation>
    </message>
    <message>
        <source>You sank</source>
        <translation>Battınız</translation>
    </message>
    <message>
        <source>You made it</source>
        <translation>Çıktınız</translation>
    </message>
    <message>
        <source>We sank</source>
        <translation>Battık</translation>
    </message>
    <message>
        <source>We made it</source>
        <translation>Çıktık</translation>
    </message>
    <message>
        <source>They sank</source>
        <translation>Battılar</translation>
    </message>
    <message>
        <source>They made it</source>
        <translation>Çıktılar</translation>
    </message>
    <message>
        <source>Bid nil, and took nothing.</source>
        <translation>El almaz tuttu: hiç el yok.</translation>
    </message>
    <message>
        <source>Bid nil, but took {taken}.</source>
        <translation>El almaz tutmadı: {taken} el.</translation>
    </message>
    <message>
        <source>A defender needs {needed}, and took {taken}.</source>
        <translation>En az {needed} el gerekiyordu, {taken} el alındı.</translation>
    </message>
    <message>
        <source>At this table you have won {won} of {played}.</source>
        <translation>Bu masada {played} parti oynadınız, {won} galibiyetiniz var.</translation>
    </message>
    <message>
        <source>Wins in {played} matches at this table: {wins}.</source>
        <translation>Bu masada oynanan {played} partide galibiyetler: {wins}.</translation>
    </message>
    <message>
        <source>Void:</source>
        <translation>Yok:</translation>
    </message>
    <message>
        <source>On a tile: still out. Plain: in sight. A dot: gone.</source>
        <translation>Kutulu: daha düşmedi. Düz: gözünüzün önünde. Nokta: düştü.</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>beside the replay</comment>
        <translation>Farkı göster</translation>
    </message>
    <message>
        <source>A bid of {tricks}</source>
        <comment>and its chance</comment>
        <translation>{tricks} el</translation>
    </message>
    <message>
        <source>At this table you have played {played}, and not won yet.</source>
        <translation>Bu masada {played} parti oynadınız, henüz kazanamadınız.</translation>
    </message>
    <message>
        <source>Practice (not saved)</source>
        <translation>Alıştırma (kaydedilmez)</translation>
    </message>
    <message>
        <source>Your turn: play from your partner&apos;s hand</source>
        <translation>Sıra sizde: eşinizden atın</translation>
    </message>
    <message>
        <source>Off the mark</source>
        <translation>Siftah</translation>
    </message>
    <message>
        <source>Take what you bid.</source>
        <translation>Dediğinizi çıkarın.</translation>
    </message>
    <message>
        <source>playing…</source>
        <translation>oynuyor…</translation>
    </message>
    <message>
        <source>Casual division</source>
        <translation>Orta küme</translation>
    </message>
    <message>
        <source>Strong division</source>
        <translation>Ustalar kümesi</translation>
    </message>
    <message>
        <source>Experts&apos; division</source>
        <translation>Üstatlar kümesi</translation>
    </message>
    <message>
        <source>The lead is your score less your rivals&apos;. You get 2 points for each player whose lead you beat, and 1 for a tie.</source>
        <translation>Fark, sizin yazdığınızdan rakiplerinki düşülerek bulunur. Farkta geçtiğiniz her kişi 2, berabere kaldığınız 1 puan getirir.</translation>
    </message>
    <message>
        <source>{name} played these five deals to a lead of {lead}. Can you do better?</source>
        <translation>{name} bu beş oyunu {lead} farkla bitirdi. Geçebilir misiniz?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Karşılaştır</translation>
    </message>
    <message>
        <source>See it</source>
        <comment>feat</comment>
        <translation>Göster</translation>
    </message>
    <message>
        <source>A regular</source>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>This is not a Batak file, or it is broken or cut short at line {line}.</source>
        <translation>Bu bir Batak dosyası değil ya da {line}. satırında bozuk veya eksik.</translation>
    </message>
    <message>
        <source>With these cards: {points} points of {most}.</source>
        <translation>Bu kâğıtlarla {most} üzerinden {points} puan.</translation>
    </message>
    <message>
        <source>Overall: {place}</source>
        <translation>Genel durum: {place}</translation>
    </message>
    <message>
        <source>{game} (rated)</source>
        <translation>{game} (dereceli)</translation>
    </message>
    <message>
        <source>You will take none of the last {left}, whatever is played</source>
        <translation>Kim ne atarsa atsın, kalan {left} elin hiçbirini alamazsınız</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Ev sahibi</translation>
    </message>
    <message>
        <source>{bid}, took {taken}: {count} to spare.</source>
        <translation>{bid} {taken} el: {count} fazlasıyla.</translation>
    </message>
    <message>
        <source>{bid}, and took exactly {taken}.</source>
        <translation>{bid} {taken} el: tamı tamına.</translation>
    </message>
    <message>
        <source>{bid}, took {taken}: {count} short.</source>
        <translation>{bid} {taken} el: {count} eksik.</translation>
    </message>
    <message>
        <source>{bid}, took {taken}: {count} over, and sunk by yan.</source>
        <translation>{bid} {taken} el: {count} fazlayla yan batış.</translation>
    </message>
    <message>
        <source>Forced to {tricks}</source>
        <translation>Mecburi {tricks} ile</translation>
    </message>
    <message>
        <source>Bid {tricks}</source>
        <comment>before the tricks taken</comment>
        <translation>{tricks} deyip</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Klasör:</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>Dosya türü:</translation>
    </message>
    <message>
        <source>No puzzle could be made</source>
        <translation>Bulmaca hazırlanamadı</translation>
    </message>
    <message>
        <source>What now?</source>
        <translation>Ne yapmalı?</translation>
    </message>
    <message>
        <source>{game} (lowered to {level})</source>
        <translation>{game} ({level} seviyesine indi)</translation>
    </message>
    <message>
        <source>The game waits at this move, and nothing is lost.</source>
        <translation>Oyun bu hamlede bekliyor; hiçbir şey kaybolmadı.</translation>
    </message>
    <message>
        <source>The computer cannot play</source>
        <translation>Bilgisayar oynayamıyor</translation>
    </message>
    <message>
        <source>Go on at the {level} level</source>
        <translation>{level} seviyesinde sürdür</translation>
    </message>
    <message>
        <source>The match&apos;s record then says so, and no rating counts it.</source>
        <translation>Bu, partinin kaydına yazılır ve parti dereceye sayılmaz.</translation>
    </message>
    <message>
        <source>NumPy, which the computer players think with, cannot be loaded.</source>
        <translation>Bilgisayar oyuncularının hesap yaptığı NumPy yüklenemiyor.</translation>
    </message>
    <message>
        <source>A file that the computer players need is missing or damaged.</source>
        <translation>Bilgisayar oyuncularına gereken bir dosya eksik ya da bozuk.</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>Bilgisayarın belleği yetmedi.</translation>
    </message>
    <message>
        <source>The program in which the computer players think has stopped.</source>
        <translation>Bilgisayar oyuncularını çalıştıran program durdu.</translation>
    </message>
    <message>
        <source>The program in which the computer players think does not answer.</source>
        <translation>Bilgisayar oyuncularını çalıştıran program yanıt vermiyor.</translation>
    </message>
    <message>
        <source>This match has a computer player that this version does not know.</source>
        <translation>Bu partide, bu sürümün tanımadığı bir bilgisayar oyuncusu var.</translation>
    </message>
    <message>
        <source>The computer players have met an error.</source>
        <translation>Bilgisayar oyuncuları bir hatayla karşılaştı.</translation>
    </message>
    <message>
        <source>Installing Batak again should mend it, and keeps your games.</source>
        <translation>Batak&apos;ı yeniden kurunca düzelmesi beklenir; kayıtlarınız silinmez.</translation>
    </message>
    <message>
        <source>A newer version of Batak may know it.</source>
        <translation>Batak&apos;ın daha yeni bir sürümü tanıyabilir.</translation>
    </message>
    <message>
        <source>Closing other programs may help.</source>
        <translation>Başka programları kapatmak işe yarayabilir.</translation>
    </message>
    <message>
        <source>Before the play</source>
        <translation>Oynanıştan önce</translation>
    </message>
    <message>
        <source>Name trump after the kitty</source>
        <translation>Koz gömüden sonra söylenir</translation>
    </message>
    <message>
        <source>Amnesty every third hand (af)</source>
        <translation>Üç oyunda bir af</translation>
    </message>
    <message>
        <source>The 5 leads first</source>
        <translation>İlk kâğıdı 5&apos;çi çıkar</translation>
    </message>
    <message>
        <source>Twelve tricks end the match</source>
        <translation>On iki el partiyi bitirir</translation>
    </message>
    <message>
        <source>The declarer sees the kitty before naming trump.</source>
        <translation>İhaleci kozu, gömüyü gördükten sonra söyler.</translation>
    </message>
    <message>
        <source>The declarer names trump before seeing the kitty.</source>
        <translation>İhaleci kozu, gömüyü görmeden söyler.</translation>
    </message>
    <message>
        <source>No cards are exchanged in hands 1, 4, 7 and so on.</source>
        <translation>1., 4., 7. oyunlarda, yani üç oyunda bir af vardır: kâğıt çekilmez.</translation>
    </message>
    <message>
        <source>Every hand but the first has the exchange.</source>
        <translation>İlki dışında her oyunda kâğıt çekilir.</translation>
    </message>
    <message>
        <source>The 5 leads to the first trick.</source>
        <translation>İlk kâğıdı hedefi 5 olan çıkar.</translation>
    </message>
    <message>
        <source>The 8 leads to the first trick.</source>
        <translation>İlk kâğıdı hedefi 8 olan çıkar.</translation>
    </message>
    <message>
        <source>Taking 12 tricks or more wins the match at once.</source>
        <translation>12 ya da daha çok el alan partiyi hemen kazanır.</translation>
    </message>
    <message>
        <source>Taking 12 tricks or more scores like any other hand.</source>
        <translation>12 ya da daha çok el almak da her oyun gibi yazılır.</translation>
    </message>
    <message>
        <source>The quotas</source>
        <translation>Hedefler</translation>
    </message>
    <message>
        <source>Over the quota</source>
        <translation>Hedeften fazla</translation>
    </message>
    <message>
        <source>1 for each trick over</source>
        <translation>Her fazla el için 1</translation>
    </message>
    <message>
        <source>Exactly the quota</source>
        <translation>Tam hedef</translation>
    </message>
    <message>
        <source>Under the quota</source>
        <translation>Hedeften eksik</translation>
    </message>
    <message>
        <source>Minus 1 for each trick short</source>
        <translation>Her eksik el için eksi 1</translation>
    </message>
    <message>
        <source>Nobody bids. Each player has a quota of tricks to take: 8, 5 or 3.</source>
        <translation>İhale yoktur. Herkesin bir hedefi vardır: 8, 5 ya da 3 el.</translation>
    </message>
    <message>
        <source>Take more, and you score and gain good cards in the next hand.</source>
        <translation>Fazlasını alırsanız hem puan yazar hem de sonraki oyunda büyük kâğıt çekersiniz.</translation>
    </message>
    <message>
        <source>The player to the dealer&apos;s right must take 8, the next 5, and the dealer 3.</source>
        <translation>Dağıtanın sağındaki 8, ondan sonraki 5, dağıtan 3 el almalıdır.</translation>
    </message>
    <message>
        <source>As the deal passes, the 5 becomes the 8, the 3 the 5, and the 8 the 3.</source>
        <translation>Dağıtma sırası geçtikçe 5&apos;çi 8&apos;e, 3&apos;çü 5&apos;e, 8&apos;ci 3&apos;e oynar.</translation>
    </message>
    <message>
        <source>For each trick over your quota in the last hand, give a card to one who fell short.</source>
        <translation>Önceki oyunda hedefinizden fazla aldığınız her el için, eksik kalana bir kâğıt verirsiniz.</translation>
    </message>
    <message>
        <source>For each card they hand back their highest of its suit, which may be the same card.</source>
        <translation>O da her kâğıda karşılık aynı renkten en büyüğünü verir; verdiğiniz kâğıt geri de gelebilir.</translation>
    </message>
    <message>
        <source>Of two givers or two receivers, the higher quota goes first.</source>
        <translation>İki alacaklı ya da iki borçlu varsa hedefi büyük olan önce gelir.</translation>
    </message>
    <message>
        <source>The third player does not see the cards.</source>
        <translation>Üçüncü oyuncu bu kâğıtları görmez.</translation>
    </message>
    <message>
        <source>The 8 is the declarer, and names trump.</source>
        <translation>Hedefi 8 olan ihaleci sayılır ve kozu söyler.</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>Kâğıt çekme</translation>
    </message>
    <message>
        <source>If all pass, {given} is left to another player. Is the right name shown as dealer?</source>
        <translation>Herkes pas derse {given} başka oyuncuya kalır. Dağıtan doğru mu?</translation>
    </message>
    <message>
        <source>Quota {bid}, took {taken}.</source>
        <translation>Hedef {bid}, alınan el {taken}.</translation>
    </message>
    <message>
        <source>Quota {bid}, took only {taken}.</source>
        <translation>Hedef {bid}, alınan el yalnızca {taken}.</translation>
    </message>
    <message>
        <source>3-5-8</source>
        <translation>3-5-8</translation>
    </message>
    <message>
        <source>Three players must take 8, 5 and 3. Fall short, and pay in cards.</source>
        <translation>Üç kişi 8, 5 ve 3 el almaya oynar. Eksik kalan, borcunu kâğıtla öder.</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Yeniden oyna</translation>
    </message>
    <message>
        <source>There is no decision of yours to examine in this hand.</source>
        <translation>Bu oyunda incelenecek bir kararınız yok.</translation>
    </message>
    <message>
        <source>No one clear mistake, but small slips add up. Expected points lost: {points}.</source>
        <translation>Tek bir büyük hata yok, ama ufak kayıplar birikmiş. Beklenen puan kaybı: {points}.</translation>
    </message>
    <message>
        <source>No card was examined, only what came before the play. It has no clear mistake.</source>
        <translation>Hiçbir kâğıt incelenmedi, yalnız oynanıştan önceki kararlarınıza bakıldı. Onlarda belirgin bir hata yok.</translation>
    </message>
    <message>
        <source>No clear mistake. Decisions examined: {count}.</source>
        <translation>İncelenen {count} kararınızda belirgin bir hata yok.</translation>
    </message>
    <message>
        <source>Made with help: {count}.</source>
        <translation>Bunların {count} tanesinde yardım aldınız.</translation>
    </message>
    <message>
        <source>It was lost in the auction: {name} bid {bid} on cards that make it only about {chance} of the time.</source>
        <translation>Bu oyun ihalede kaybedildi: {name} {bid} dedi, oysa o kâğıtlarla çıkma şansı ancak {chance} kadardı.</translation>
    </message>
    <message>
        <source>The bid was forced, and the cards were not enough for it.</source>
        <translation>İhale mecburen kaldı, kâğıtlar da yetmedi.</translation>
    </message>
    <message>
        <source>It was lost by the lie of the cards.</source>
        <translation>Kâğıtlar ters dağılmış; kayıp sizden değil.</translation>
    </message>
    <message>
        <source>As the cards lay, no defence could be sure of sinking them.</source>
        <translation>Bu dağılımda rakip doğru oynadıkça ihale batmazdı.</translation>
    </message>
    <message>
        <source>Each decision is judged on what could be seen at the time.</source>
        <translation>Her karar, o anda görülebilenlere göre değerlendirilir.</translation>
    </message>
    <message>
        <source>The expert plays each hand once, so luck remains in its score.</source>
        <translation>Üstat her oyunu bir kez oynar; onun puanında da şansın payı vardır.</translation>
    </message>
    <message>
        <source>Where it cannot be known how the others would answer, a strong player does.</source>
        <translation>Ötekilerin ne oynayacağı bilinemeyen yerde onların yerine bir Usta oynar.</translation>
    </message>
    <message>
        <source>The expert is playing your cards</source>
        <translation>Üstat kâğıtlarınızı oynuyor</translation>
    </message>
    <message>
        <source>Looking for your costliest mistake. Choose a hand to see it first.</source>
        <translation>En pahalı hatanız aranıyor. Beklemek istemezseniz bir oyun seçin.</translation>
    </message>
    <message>
        <source>The dummy</source>
        <translation>Açık el</translation>
    </message>
    <message>
        <source>Your partner&apos;s cards</source>
        <translation>Eşinizin kâğıtları</translation>
    </message>
    <message>
        <source>Trick {number}, from your partner&apos;s cards</source>
        <translation>{number}. el, eşinizden</translation>
    </message>
    <message>
        <source>Taken: {taken}</source>
        <translation>Aldığınız el: {taken}</translation>
    </message>
    <message>
        <source>Taken: {taken} of {target}</source>
        <translation>Aldığınız el: {taken} / {target}</translation>
    </message>
    <message>
        <source>Led by {name}</source>
        <translation>Eli {name} açtı</translation>
    </message>
    <message>
        <source>Who bid what</source>
        <translation>Kim ne dedi</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Laf at</translation>
    </message>
    <message>
        <source>All {count} tricks!</source>
        <translation>{count} elin hepsi!</translation>
    </message>
    <message>
        <source>Nil made!</source>
        <translation>El almaz tuttu!</translation>
    </message>
    <message>
        <source>Sunk on the last card!</source>
        <translation>Son kâğıtta battı!</translation>
    </message>
    <message>
        <source>What a comeback!</source>
        <translation>Nereden nereye!</translation>
    </message>
    <message>
        <source>If all pass, you must play {bid}.</source>
        <translation>Herkes pas derse ihale {bid} ile size kalır.</translation>
    </message>
    <message>
        <source>Good luck, everyone</source>
        <translation>Herkese bol şans</translation>
    </message>
    <message>
        <source>Nicely played</source>
        <translation>Eline sağlık</translation>
    </message>
    <message>
        <source>What have you done, partner!</source>
        <translation>Ne yaptın ortak!</translation>
    </message>
    <message>
        <source>Hard luck</source>
        <translation>Geçmiş olsun</translation>
    </message>
    <message>
        <source>I never get the cards!</source>
        <translation>Kâğıt gelmiyor ki!</translation>
    </message>
    <message>
        <source>The teas are on me</source>
        <translation>Çaylar benden</translation>
    </message>
    <message>
        <source>A seat with no trick sinks for the whole bid too: {points} for {names}.</source>
        <translation>Hiç el alamayan da ihale kadar batar: {names} {points} yazdı.</translation>
    </message>
    <message>
        <source>needs a trick</source>
        <translation>el gerek</translation>
    </message>
    <message>
        <source>Nothing can change your score now</source>
        <translation>Puanınız artık değişmez</translation>
    </message>
    <message>
        <source>Finish it for me</source>
        <translation>Yerime bitir</translation>
    </message>
    <message>
        <source>With no trick you sink</source>
        <translation>El alamazsanız batarsınız</translation>
    </message>
    <message>
        <source>With fewer than {count} tricks you sink</source>
        <translation>{count} el alamazsanız batarsınız</translation>
    </message>
    <message>
        <source>sunk</source>
        <comment>we</comment>
        <translation>battık</translation>
    </message>
    <message>
        <source>sunk</source>
        <comment>they</comment>
        <translation>battılar</translation>
    </message>
    <message>
        <source>made</source>
        <comment>we</comment>
        <translation>çıktık</translation>
    </message>
    <message>
        <source>made</source>
        <comment>they</comment>
        <translation>çıktılar</translation>
    </message>
    <message>
        <source>sank them</source>
        <comment>we</comment>
        <translation>batırdık</translation>
    </message>
    <message>
        <source>sank them</source>
        <comment>they</comment>
        <translation>batırdılar</translation>
    </message>
    <message>
        <source>{task} At least three hands.</source>
        <translation>{task} En az üç oyunluk.</translation>
    </message>
    <message>
        <source>Take a trick, and sink a contract of ten or more.</source>
        <translation>El alın ve on ya da üstü bir ihaleyi batırın.</translation>
    </message>
    <message>
        <source>Be last, alone, before the last of five hands or more, and win.</source>
        <translation>En az beş oyunluk partide son oyuna tek sonuncu girip kazanın.</translation>
    </message>
    <message>
        <source>Bury blind, and make a bid of 8+ in Defineli, or 12+ in Gömmeli.</source>
        <translation>Görmeden gömüp Defineli&apos;de 8+, Gömmeli&apos;de 12+ ihaleyle çıkın.</translation>
    </message>
    <message>
        <source>Finish five or more hands of Koz Maça, each just as bid.</source>
        <translation>En az beş oyunluk Koz Maça&apos;yı hep tam tahminle bitirin.</translation>
    </message>
    <message>
        <source>Take every trick of a hand, alone or as a pair.</source>
        <translation>Tek ya da eşinizle, bir oyunun bütün ellerini alın.</translation>
    </message>
    <message>
        <source>Suppose you play {card}. This is how trick {number} begins.</source>
        <translation>Diyelim ki {card} attınız ve {number}. ele geldik.</translation>
    </message>
    <message>
        <source>The other hands are a guess, not the real ones.</source>
        <translation>Öbürlerinin kâğıtları tahmin, gerçeği değil.</translation>
    </message>
    <message>
        <source>Give {cards}</source>
        <translation>{cards} verin</translation>
    </message>
    <message>
        <source>Plan: the defence needs {needed} more to sink the bid.</source>
        <translation>Plan: ihaleyi batırmak için {needed} el daha lazım.</translation>
    </message>
    <message>
        <source>You can count on {parts}.</source>
        <translation>Sizde sağlam olan: {parts}.</translation>
    </message>
    <message>
        <source>Plan: you need {needed}, with none to count on.</source>
        <translation>Plan: {needed} el lazım, hiçbiri garanti değil.</translation>
    </message>
    <message>
        <source>Plan: {count} to count on ({parts}), and {more} more to find.</source>
        <translation>Plan: {count} el sağlam ({parts}), {more} el daha lazım.</translation>
    </message>
    <message>
        <source>Plan: {count} to count on ({parts}), which is enough.</source>
        <translation>Plan: {count} el sağlam ({parts}), bu da yetiyor.</translation>
    </message>
    <message>
        <source>look for another {parts}</source>
        <translation>ayrıca {parts} çıkabilir</translation>
    </message>
    <message>
        <source>look for {parts}</source>
        <translation>{parts} çıkabilir</translation>
    </message>
    <message>
        <source>The rest must come from the other defenders.</source>
        <translation>Kalanını öbürleri almalı.</translation>
    </message>
    <message>
        <source>The rest must come from your partner.</source>
        <translation>Kalanını eşiniz almalı.</translation>
    </message>
    <message>
        <source>The rest will take luck.</source>
        <translation>Kalanı şansa bakar.</translation>
    </message>
    <message>
        <source>Taking {count} sinks you by yan.</source>
        <translation>Toplam {count} el alırsanız yan batarsınız.</translation>
    </message>
    <message>
        <source>Taking {count} sinks the declarer by yan.</source>
        <translation>İhaleci toplam {count} el alırsa da yan batar.</translation>
    </message>
    <message>
        <source>{count} in trumps</source>
        <translation>kozdan {count} el</translation>
    </message>
    <message>
        <source>{count} in {suits}</source>
        <comment>plain</comment>
        <translation>{suits} {count} el</translation>
    </message>
    <message>
        <source>will</source>
        <translation>kesin</translation>
    </message>
    <message>
        <source>will almost surely</source>
        <translation>neredeyse kesin</translation>
    </message>
    <message>
        <source>would almost surely</source>
        <translation>neredeyse kesin</translation>
    </message>
    <message>
        <source>will probably</source>
        <translation>büyük ihtimalle</translation>
    </message>
    <message>
        <source>may</source>
        <translation>belki</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>tricks in them</comment>
        <translation>maçadan</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>tricks in them</comment>
        <translation>kupadan</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>tricks in them</comment>
        <translation>karodan</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>tricks in them</comment>
        <translation>sinekten</translation>
    </message>
    <message>
        <source>{count} in {suits}</source>
        <comment>as trumps</comment>
        <translation>{suits} kozundan {count} el</translation>
    </message>
    <message>
        <source>draw trumps</source>
        <translation>koz çekin</translation>
    </message>
    <message>
        <source>{count} are still out, and all are lower</source>
        <translation>dışarıda {count} koz var, hepsi daha küçük</translation>
    </message>
    <message>
        <source>it may lose, but it thins out the {count} that are still out</source>
        <translation>el gitse de dışarıdaki {count} koz azalır</translation>
    </message>
    <message>
        <source>only one is still out, and it is lower</source>
        <translation>dışarıda tek koz kaldı, o da daha küçük</translation>
    </message>
    <message>
        <source>only one is still out, and it is higher: be rid of it</source>
        <translation>dışarıda tek koz kaldı; el gitse de o düşsün</translation>
    </message>
    <message>
        <source>once they are drawn, the rest are yours</source>
        <translation>kozlar düşünce gerisi sizin</translation>
    </message>
    <message>
        <source>otherwise {name} {would} ruff {card}</source>
        <translation>yoksa {card} gelince {name} {would} çakar</translation>
    </message>
    <message>
        <source>otherwise {name} {would} ruff {onto}</source>
        <translation>yoksa {name} {onto} {would} çakar</translation>
    </message>
    <message>
        <source>{name} {none}, and could ruff them</source>
        <translation>{name} çakabilir, çünkü {none}</translation>
    </message>
    <message>
        <source>{card} {will} take the trick from the hand opposite</source>
        <translation>eli karşıdaki {card} {will} alır</translation>
    </message>
    <message>
        <source>{other} {will} fall, which makes {card} good</source>
        <translation>{other} {will} düşer, {card} sağlama çıkar</translation>
    </message>
    <message>
        <source>it {will} win the trick</source>
        <translation>bu kâğıt eli {will} alır</translation>
    </message>
    <message>
        <source>no higher {suit} is out, and it {will} win</source>
        <translation>dışarıda daha büyük {suit} yok, eli {will} alır</translation>
    </message>
    <message>
        <source>{name} {will} ruff {onto} later</source>
        <translation>sonra {name} {onto} {will} çakar</translation>
    </message>
    <message>
        <source>give your partner a ruff</source>
        <translation>eşinize çaktırın</translation>
    </message>
    <message>
        <source>lead to your partner</source>
        <translation>eşinize oynayın</translation>
    </message>
    <message>
        <source>{name} {will} take the trick</source>
        <translation>eli {will} {name} alır</translation>
    </message>
    <message>
        <source>leave the trick to your partner</source>
        <translation>küçük verin, el eşinize kalsın</translation>
    </message>
    <message>
        <source>ruff in the dummy</source>
        <translation>açık ele çaktırın</translation>
    </message>
    <message>
        <source>it {none}, and {will} win with a trump</source>
        <translation>{none}, kozla {will} alır</translation>
    </message>
    <message>
        <source>cross to the dummy</source>
        <translation>açık ele geçin</translation>
    </message>
    <message>
        <source>leave the trick to the dummy</source>
        <translation>eli açık ele bırakın</translation>
    </message>
    <message>
        <source>you {will} take the trick there</source>
        <translation>eli {will} oradan alırsınız</translation>
    </message>
    <message>
        <source>you {will} ruff {onto} later</source>
        <translation>sonra {onto} {will} çakarsınız</translation>
    </message>
    <message>
        <source>lead from the dummy, and ruff in your own hand</source>
        <translation>açık elden çıkıp kendiniz çakın</translation>
    </message>
    <message>
        <source>you {will} win the trick with a trump</source>
        <translation>eli kozla {will} alırsınız</translation>
    </message>
    <message>
        <source>cross to your own hand</source>
        <translation>sırayı kendinize geçirin</translation>
    </message>
    <message>
        <source>play low from the dummy</source>
        <translation>açık elden küçük verin</translation>
    </message>
    <message>
        <source>you {will} take the trick in your own hand</source>
        <translation>eli {will} kendi kâğıdınız alır</translation>
    </message>
    <message>
        <source>play it and you can take every trick</source>
        <translation>bunu atarsanız kalan bütün elleri alabilirsiniz</translation>
    </message>
    <message>
        <source>run your trumps</source>
        <translation>kozu yürütün</translation>
    </message>
    <message>
        <source>the rivals have none left, and must discard</source>
        <translation>rakiplerde koz kalmadı, başka renkten atmak zorundalar</translation>
    </message>
    <message>
        <source>cash it before they can ruff</source>
        <translation>çakılmadan alın</translation>
    </message>
    <message>
        <source>take your trick</source>
        <translation>hazır eli alın</translation>
    </message>
    <message>
        <source>take the last trick that you need</source>
        <translation>eksik kalan son eli alın</translation>
    </message>
    <message>
        <source>take a trick, so as not to sink</source>
        <translation>el alın ki batmayasınız</translation>
    </message>
    <message>
        <source>go up for this trick</source>
        <translation>büyük atın, eli bırakmayın</translation>
    </message>
    <message>
        <source>try for a trick without {other}</source>
        <translation>{other} harcamadan almayı deneyin</translation>
    </message>
    <message>
        <source>{card} {will} win, and you still hold {other}</source>
        <translation>{card} {will} alır, {other} sizde kalır</translation>
    </message>
    <message>
        <source>take the trick cheaply</source>
        <translation>eli ucuza alın</translation>
    </message>
    <message>
        <source>{card} {will} be enough</source>
        <translation>{card} {will} yeter</translation>
    </message>
    <message>
        <source>cash it, and clear the {suits}</source>
        <translation>alın, {suits} bitsin</translation>
    </message>
    <message>
        <source>ruff cheaply</source>
        <translation>küçük kozla çakın</translation>
    </message>
    <message>
        <source>take it with a ruff</source>
        <translation>çakıp alın</translation>
    </message>
    <message>
        <source>{name} {none}, and {will} ruff</source>
        <translation>{name} {will} çakar, çünkü {none}</translation>
    </message>
    <message>
        <source>{name} {will} ruff it</source>
        <translation>{name} {will} çakar</translation>
    </message>
    <message>
        <source>{card} {will} win a trick later</source>
        <translation>{card} sonradan {will} el alır</translation>
    </message>
    <message>
        <source>give up the lead</source>
        <translation>küçükle çıkıp eli verin</translation>
    </message>
    <message>
        <source>a low {suit} {will} win a trick later</source>
        <translation>küçük bir {suit} sonradan {will} el alır</translation>
    </message>
    <message>
        <source>it {will} fall now, which makes {card} good</source>
        <translation>bu ele {will} düşer, {card} sağlama çıkar</translation>
    </message>
    <message>
        <source>force out their high {suits}</source>
        <translation>{suits} büyüklerini düşürün</translation>
    </message>
    <message>
        <source>one {will} fall now, and {card} win a trick later</source>
        <translation>{will} biri bu ele düşer ve {card} sonradan el alır</translation>
    </message>
    <message>
        <source>make them pay for it</source>
        <translation>eli pahalıya mal edin</translation>
    </message>
    <message>
        <source>a rival {will} spend an honour to beat it</source>
        <translation>rakip bunu geçmek için {will} büyük bir kâğıt harcar</translation>
    </message>
    <message>
        <source>set up your long {suits}</source>
        <translation>uzun {suits} rengini sağlama çıkarın</translation>
    </message>
    <message>
        <source>play low and make {card} good</source>
        <translation>küçük verin, {card} sağlama çıksın</translation>
    </message>
    <message>
        <source>with {other} gone, no higher {suit} is out</source>
        <translation>{other} düşünce dışarıda daha büyük {suit} kalmıyor</translation>
    </message>
    <message>
        <source>play low while their high {suits} fall</source>
        <translation>küçük verin, {suits} büyükleri düşsün</translation>
    </message>
    <message>
        <source>unblock the {suits}</source>
        <translation>büyüğü verin, {suits} tıkanmasın</translation>
    </message>
    <message>
        <source>give up the lead safely</source>
        <translation>zararsız yerden çıkın</translation>
    </message>
    <message>
        <source>if you led {suits}, {name} {would} ruff</source>
        <translation>{suits} açarsanız {name} {would} çakar</translation>
    </message>
    <message>
        <source>let the others open {suits}</source>
        <translation>{suits} rengini başkası açsın</translation>
    </message>
    <message>
        <source>{name} {will} take the trick, but it costs you no honour</source>
        <translation>eli {will} {name} alır ama büyük kâğıdınız gitmez</translation>
    </message>
    <message>
        <source>discard here, to keep {card} guarded</source>
        <translation>buradan verin, {card} korumasız kalmasın</translation>
    </message>
    <message>
        <source>throw a loser</source>
        <translation>boş kâğıttan kurtulun</translation>
    </message>
    <message>
        <source>kept, {card} {would} take no trick</source>
        <translation>{card} kalsa da {would} el almaz</translation>
    </message>
    <message>
        <source>it {will} win a trick later</source>
        <translation>sonradan {will} el alır</translation>
    </message>
    <message>
        <source>fish for their best {suit}</source>
        <translation>karşılığında büyük {suit} gelsin</translation>
    </message>
    <message>
        <source>{name} must hand back their highest, which may be {other}</source>
        <translation>{name} o renkteki en büyüğünü vermek zorunda; {other} gelebilir</translation>
    </message>
    <message>
        <source>the cards that you may play are all equal</source>
        <translation>atabileceğiniz kâğıtlar denk</translation>
    </message>
    <message>
        <source>you cannot beat {other}; play low</source>
        <translation>{other} geçilmiyor, küçüğü yeter</translation>
    </message>
    <message>
        <source>you must raise, and the lowest will do</source>
        <translation>yükseltmek şart, en küçüğü yeter</translation>
    </message>
    <message>
        <source>you must ruff, and the lowest will do</source>
        <translation>çakmak şart, en küçüğü yeter</translation>
    </message>
    <message>
        <source>you have your bid, and {count} more would sink you by yan</source>
        <translation>dediğinizi aldınız, {count} el daha alırsanız yan batarsınız</translation>
    </message>
    <message>
        <source>unload a high card</source>
        <translation>büyük kâğıttan kurtulun</translation>
    </message>
    <message>
        <source>you want no more tricks, and it {will} lose this one</source>
        <translation>artık el istemiyorsunuz, bu kâğıt da {will} altta kalır</translation>
    </message>
    <message>
        <source>stay under</source>
        <translation>el almaktan kaçın</translation>
    </message>
    <message>
        <source>another trick would cost you points</source>
        <translation>bir el daha alırsanız zarar yazar</translation>
    </message>
    <message>
        <source>spend the high card now</source>
        <translation>büyüğü şimdi harcayın</translation>
    </message>
    <message>
        <source>you want no more tricks, and {other} stays to duck with</source>
        <translation>artık el istemiyorsunuz, {other} kaçmak için kalır</translation>
    </message>
    <message>
        <source>take the trick that sinks {name}</source>
        <translation>bu eli alın, {name} batsın</translation>
    </message>
    <message>
        <source>{name} {will} be stuck with a trick</source>
        <translation>{name} {will} el almak zorunda kalır</translation>
    </message>
    <message>
        <source>{name} {will} take too many and sink</source>
        <translation>{name} {will} fazla alıp yan batar</translation>
    </message>
    <message>
        <source>{name} {will} be shut out and sink</source>
        <translation>{name} {will} el alamayıp batar</translation>
    </message>
    <message>
        <source>{name} {will} make their bid</source>
        <translation>{name} {will} çıkar</translation>
    </message>
    <message>
        <source>if all pass, {name} must play the forced bid of {bid} tricks</source>
        <translation>herkes pas derse ihaleyi {bid} ile {name} oynamak zorunda</translation>
    </message>
    <message>
        <source>if all pass, the forced bid of {bid} tricks is yours</source>
        <translation>herkes pas derse ihale {bid} ile size kalır</translation>
    </message>
    <message>
        <source>it gives up points for your place in the match</source>
        <translation>partideki sıranız için puandan vazgeçiyorsunuz</translation>
    </message>
    <message>
        <source>the other cards do about as well</source>
        <translation>başkasını atsanız da pek fark etmez</translation>
    </message>
    <message>
        <source>if all pass, the cards are dealt again, with no forced bid</source>
        <translation>herkes pas derse ihale kimseye kalmaz, kâğıtlar yeniden dağıtılır</translation>
    </message>
    <message>
        <source>it does best over the likely deals</source>
        <translation>olası dağılımlarda en iyi sonucu veriyor</translation>
    </message>
    <message>
        <source>you count {count}, and {bid} is made only {chance} of the time</source>
        <translation>{count} el görünüyor, {bid} için şans ancak {chance}</translation>
    </message>
    <message>
        <source>you can stay under every trick {chance} of the time</source>
        <translation>hiç el almama şansınız {chance}</translation>
    </message>
    <message>
        <source>you count about {count}</source>
        <translation>aşağı yukarı {count} el görünüyor</translation>
    </message>
    <message>
        <source>you count {count}, and need {missing} from your partner</source>
        <translation>{count} el sizden, {missing} el eşinizden</translation>
    </message>
    <message>
        <source>you count {count}, and hope for {missing} from the kitty</source>
        <translation>{count} el sizde var, gömüden de {missing} el gelebilir</translation>
    </message>
    <message>
        <source>you count {count}, but {bid} is made {chance} of the time</source>
        <translation>{count} el görünüyor ama {bid} için de şans {chance}</translation>
    </message>
    <message>
        <source>you count {count}, and overtricks score without being bid</source>
        <translation>{count} el görünüyor; fazlası demeden de yazılır</translation>
    </message>
    <message>
        <source>you count {count}, but that is made only {chance} of the time</source>
        <translation>{count} el görünüyor ama o kadarına şans ancak {chance}</translation>
    </message>
    <message>
        <source>you count {count}, but {bid} costs less when it sinks</source>
        <translation>{count} el görünüyor ama {bid} ile batmak daha ucuz</translation>
    </message>
    <message>
        <source>No cards are exchanged in this hand.</source>
        <translation>Bu oyunda kâğıt çekilmez.</translation>
    </message>
    <message>
        <source>The next hand is an amnesty: no cards are exchanged.</source>
        <translation>Sonraki oyunda af var: kâğıt çekilmeyecek.</translation>
    </message>
    <message>
        <source>{name} took {count} over</source>
        <translation>{name} {count} fazla aldı</translation>
    </message>
    <message>
        <source>You took {count} over</source>
        <translation>{count} fazla aldınız</translation>
    </message>
    <message>
        <source>{name} fell {count} short</source>
        <translation>{name} {count} eksik kaldı</translation>
    </message>
    <message>
        <source>You fell {count} short</source>
        <translation>{count} eksik kaldınız</translation>
    </message>
    <message>
        <source>{name} met the quota</source>
        <translation>{name} hedefini tutturdu</translation>
    </message>
    <message>
        <source>You met your quota</source>
        <translation>Hedefinizi tutturdunuz</translation>
    </message>
    <message>
        <source>{card}: to be given to {name}</source>
        <translation>{card}: verilecek, alan {name}</translation>
    </message>
    <message>
        <source>Choose cards to give: {chosen} / {count}</source>
        <translation>Vereceğiniz kâğıtları seçin: {chosen} / {count}</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The cards from the kitty and the exchange are yellow</source>
        <translation>Gömüden ve çekmeden gelen kâğıtlar sarı</translation>
    </message>
    <message>
        <source>quota: {bid}</source>
        <translation>hedef: {bid}</translation>
    </message>
    <message>
        <source>{receiver} owes you {count}</source>
        <translation>{receiver} size {count} el borçlu</translation>
    </message>
    <message>
        <source>You owe {giver} {count}</source>
        <translation>{count} el borcunuz var, alacaklı {giver}</translation>
    </message>
    <message>
        <source>{receiver} owes {giver} {count}</source>
        <translation>{receiver} {count} el borçlu, alacaklı {giver}</translation>
    </message>
    <message>
        <source>{giver} gives {receiver} {count} cards</source>
        <translation>{giver} {count} kâğıt verecek, alan {receiver}</translation>
    </message>
    <message>
        <source>{giver} gives {receiver} one card</source>
        <translation>{giver} 1 kâğıt verecek, alan {receiver}</translation>
    </message>
    <message>
        <source>Amnesty</source>
        <translation>Af</translation>
    </message>
    <message>
        <source>You gave {receiver} {given}, and got {returned}.</source>
        <translation>{given} verdiniz, {receiver} karşılığında {returned} verdi.</translation>
    </message>
    <message>
        <source>{giver} gave you {given}, and took {returned}.</source>
        <translation>{giver} size {given} verdi, sizden {returned} aldı.</translation>
    </message>
    <message>
        <source>{giver} gave {receiver} {given}, and got {returned}.</source>
        <translation>{giver} {given} verdi, {receiver} karşılığında {returned} verdi.</translation>
    </message>
    <message>
        <source>{name}: quota {count}</source>
        <translation>{name}: hedef {count}</translation>
    </message>
    <message>
        <source>{name}: {taken} taken, quota {bid}</source>
        <translation>{name}: {taken} el, hedef {bid}</translation>
    </message>
    <message>
        <source>{name} is choosing cards to give</source>
        <translation>{name} vereceği kâğıtları seçiyor</translation>
    </message>
    <message>
        <source>gives a card</source>
        <translation>bir kâğıt verdi</translation>
    </message>
    <message>
        <source>Cards exchanged by {giver} and {receiver}: {count}.</source>
        <translation>{giver} ile {receiver} {count} kâğıt değişti.</translation>
    </message>
    <message>
        <source>{name} is the 8</source>
        <translation>8&apos;e oynayan: {name}</translation>
    </message>
    <message>
        <source>You are the 8</source>
        <translation>8&apos;e siz oynuyorsunuz</translation>
    </message>
    <message>
        <source>Giving {cards}</source>
        <translation>{cards} vermek</translation>
    </message>
    <message>
        <source>You are the 8: name trump</source>
        <translation>8&apos;e siz oynuyorsunuz: kozu seçin</translation>
    </message>
    <message>
        <source>Mistakes before the play</source>
        <translation>Oynanış öncesi hatalar</translation>
    </message>
    <message>
        <source>draw trumps from the top</source>
        <translation>kozu büyükten çekin</translation>
    </message>
    <message>
        <source>Deleted: {match}</source>
        <translation>Silindi: {match}</translation>
    </message>
    <message>
        <source>Everybody&apos;s games, history and settings in one file.</source>
        <translation>Herkesin partileri, geçmişi ve ayarları tek dosyada.</translation>
    </message>
    <message>
        <source>Adds what a backup holds, and removes nothing.</source>
        <translation>Yedekte ne varsa ekler, hiçbir şeyi silmez.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Yedekler</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Yedekle…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Geri yükle…</translation>
    </message>
    <message>
        <source>Other attempt</source>
        <translation>Öteki deneme</translation>
    </message>
    <message>
        <source>These cards were played on two computers. The other attempt counts.</source>
        <translation>Bu kâğıtlar iki bilgisayarda da oynanmış. Öteki deneme sayılır.</translation>
    </message>
    <message>
        <source>These saved games are open already, here or on another computer. Close that game first.</source>
        <translation>Bu kayıtlar burada ya da başka bir bilgisayarda zaten açık. Önce oradaki Batak&apos;ı kapatın.</translation>
    </message>
    <message>
        <source>Reading the backup</source>
        <translation>Yedek okunuyor</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Yeni bir şey yok</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Yedek geri yükleniyor</translation>
    </message>
    <message>
        <source>Nothing here is removed, and a backup is made first. Check who is who:</source>
        <translation>Buradan hiçbir şey silinmez; önce bir yedek alınır. Kimin kim olduğuna bakın:</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>{name} kim?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Yeni biri</translation>
    </message>
    <message>
        <source>{name}, on this computer</source>
        <translation>Buradaki {name}</translation>
    </message>
    <message>
        <source>Played on differently at the two computers: {count}. Both are kept, and the copy moves no rating or standing.</source>
        <translation>{count} kayıt iki bilgisayarda farklı sürdürülmüş. İki hâli de saklanır; kopya dereceye de sıralamaya da sayılmaz.</translation>
    </message>
    <message>
        <source>Other score pads: {count}</source>
        <translation>Ayrıca {count} yazboz</translation>
    </message>
    <message>
        <source>The file of saved games was missing, or older than its automatic backups. All that they hold is back.</source>
        <translation>Kayıt dosyası yerinde yoktu ya da otomatik yedeklerinden eskiydi. Yedeklerde ne varsa geri geldi.</translation>
    </message>
    <message>
        <source>Your saved games have been brought back</source>
        <translation>Kayıtlarınız geri getirildi</translation>
    </message>
    <message>
        <source>Reading your history</source>
        <translation>Geçmişiniz okunuyor</translation>
    </message>
    <message>
        <source>Records left: {count}</source>
        <translation>Kalan kayıt: {count}</translation>
    </message>
    <message>
        <source>These had a value that they may not have, and are at their defaults: {names}.</source>
        <translation>Şu ayarların değeri geçersizdi, varsayılana döndüler: {names}.</translation>
    </message>
    <message>
        <source>settings.json was broken. Look through Settings once.</source>
        <translation>settings.json bozuktu. Ayarlar&apos;a bir göz atın.</translation>
    </message>
    <message>
        <source>The old file is kept in {folder}. Your matches are not affected.</source>
        <translation>Eski dosya {folder} klasöründe duruyor. Partileriniz etkilenmedi.</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>noun</comment>
        <translation>Kopya</translation>
    </message>
    <message>
        <source>The others could not play</source>
        <translation>Ötekiler oynayamadı</translation>
    </message>
    <message>
        <source>The others could not play this deal, and will try again shortly.</source>
        <translation>Ötekiler bu oyunu oynayamadı; birazdan yeniden denenecek.</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 parti</translation>
    </message>
    <message>
        <source>{count} matches</source>
        <translation>{count} parti</translation>
    </message>
    <message>
        <source>1 tournament</source>
        <translation>1 turnuva</translation>
    </message>
    <message>
        <source>{count} tournaments</source>
        <translation>{count} turnuva</translation>
    </message>
    <message>
        <source>1 score pad</source>
        <translation>1 yazboz</translation>
    </message>
    <message>
        <source>{count} score pads</source>
        <translation>{count} yazboz</translation>
    </message>
    <message>
        <source>1 puzzle</source>
        <translation>1 bulmaca</translation>
    </message>
    <message>
        <source>{count} puzzles</source>
        <translation>{count} bulmaca</translation>
    </message>
    <message>
        <source>{name} has led a diamond. You must follow suit: play your ♦7.</source>
        <translation>{name} karo çıktı. Aynı renkten atmak zorundasınız: ♦7&apos;yi atın.</translation>
    </message>
    <message>
        <source>You took the trick, so you lead. Lead the ♥3, and see how {name} has to raise.</source>
        <translation>Eli siz aldınız, siz çıkarsınız. ♥3&apos;ü çıkın; bakın {name} nasıl yükseltecek.</translation>
    </message>
    <message>
        <source>{name} has bid 6. You counted 7, so you can go one higher, and no more. Bid 7.</source>
        <translation>{name} 6 dedi. Siz 7 saydınız; bir artırabilirsiniz, fazlası olmaz. 7 deyin.</translation>
    </message>
    <message>
        <source>I&apos;ll play it</source>
        <translation>Ben oynarım</translation>
    </message>
    <message>
        <source>Partner&apos;s hand</source>
        <translation>Kâğıtlarına bak</translation>
    </message>
    <message>
        <source>Look at my partner&apos;s hand</source>
        <translation>Eşimin kâğıtlarına bak</translation>
    </message>
    <message>
        <source>Play for my partner</source>
        <translation>Eşimin yerine oyna</translation>
    </message>
    <message>
        <source>A hint, an undo or a hand finished for you marks this match as assisted. It stays in your history with that mark, but earns no feats. You will not be asked again.</source>
        <translation>İpucu, geri alma ya da yerinize bitirilen bir oyun bu partiyi yardımlı yapar. Parti geçmişinize bu işaretle yazılır ama marifet kazandırmaz. Bu bir daha sorulmayacak.</translation>
    </message>
    <message>
        <source>Play on with help?</source>
        <translation>Yardım alınsın mı?</translation>
    </message>
    <message>
        <source>Use help</source>
        <translation>Yardım al</translation>
    </message>
    <message>
        <source>{name} took twelve tricks or more.</source>
        <translation>{name} en az on iki el aldı.</translation>
    </message>
    <message>
        <source>Nobody owes a card.</source>
        <translation>Kimsenin borcu yok.</translation>
    </message>
    <message>
        <source>Coffee-house style</source>
        <translation>Kahve usulü</translation>
    </message>
    <message>
        <source>Set up a table</source>
        <translation>Masa kur</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Birlikte oyna</translation>
    </message>
    <message>
        <source>The league, challenges and puzzles</source>
        <translation>Lig, meydan okumalar, bulmacalar</translation>
    </message>
    <message>
        <source>Today&apos;s deals and puzzle are waiting</source>
        <translation>Günün oyunları ve bulmacası sizi bekliyor</translation>
    </message>
    <message>
        <source>Today&apos;s deals are waiting</source>
        <translation>Günün oyunları sizi bekliyor</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle is waiting</source>
        <translation>Günün bulmacası sizi bekliyor</translation>
    </message>
    <message>
        <source>You and your table</source>
        <translation>Siz ve masanız</translation>
    </message>
    <message>
        <source>Name and portrait</source>
        <translation>Adınız ve resminiz</translation>
    </message>
    <message>
        <source>Game, opponents and rules</source>
        <translation>Tür, rakipler ve kurallar</translation>
    </message>
    <message>
        <source>Large indices</source>
        <translation>Büyük rakamlı kâğıtlar</translation>
    </message>
    <message>
        <source>Bigger ranks and suits in the cards&apos; corners.</source>
        <translation>Köşelerdeki rakam ve işaretler büyür.</translation>
    </message>
    <message>
        <source>Show my partner&apos;s hand</source>
        <translation>Eşimin kâğıtlarını göster</translation>
    </message>
    <message>
        <source>While you watch as the dummy.</source>
        <translation>İhaleyi eşiniz oynarken.</translation>
    </message>
    <message>
        <source>The cards are the same, but the table has changed since this code was made.</source>
        <translation>Kâğıtlar aynı, ama bu kod alındığından beri masadakilerin oyunu değişti.</translation>
    </message>
    <message>
        <source>The cards are the same, but this code was played at a later version&apos;s table.</source>
        <translation>Kâğıtlar aynı, ama bu kod daha yeni bir sürümün masasında oynanmış.</translation>
    </message>
    <message>
        <source>The table has changed since you began these deals.</source>
        <translation>Bu oyunlara başladığınızdan beri masadakilerin oyunu değişti.</translation>
    </message>
    <message>
        <source>Where your points go</source>
        <translation>Puanlar nerede kaçıyor?</translation>
    </message>
    <message>
        <source>Hands still to be judged: {count}</source>
        <translation>İncelenmeyi bekleyen oyun: {count}</translation>
    </message>
    <message>
        <source>Some hands could not be judged.</source>
        <translation>Bazı oyunlar incelenemedi.</translation>
    </message>
    <message>
        <source>Here you will see where your points go, and what to practise.</source>
        <translation>Puanlarınızın nerede kaçtığını ve neye çalışmanız gerektiğini burada göreceksiniz.</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>Sırada ne var?</translation>
    </message>
    <message>
        <source>Expected points lost a hand, against the best choice that you could have made.</source>
        <translation>En iyi seçime göre, oyun başına beklenen puan kaybınız.</translation>
    </message>
    <message>
        <source>Change the table to {level}</source>
        <translation>{level} masasına geç</translation>
    </message>
    <message>
        <source>Solve puzzles on it</source>
        <translation>Bulmacalarını çöz</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>Puzzles from your own games for today: {count}</source>
        <translation>Kendi oyunlarınızdan bugün {count} bulmaca var.</translation>
    </message>
    <message>
        <source>Solve them</source>
        <translation>Çöz</translation>
    </message>
    <message>
        <source>Your decisions are judged, and not your luck. Once you have played {count} hands of one game, the slate begins to show whom you play like.</source>
        <translation>Şansınıza değil, kararlarınıza bakılır. Aynı türde {count} oyun oynayın, kimin gibi oynadığınız tahtada belirmeye başlasın.</translation>
    </message>
    <message>
        <source>It is too early to name your level</source>
        <translation>Seviyenizi söylemek için erken</translation>
    </message>
    <message>
        <source>From your decisions in {count} hands.</source>
        <translation>{count} oyundaki kararlarınıza göre.</translation>
    </message>
    <message>
        <source>After {count} hands, it could be anything from {low} to {high}.</source>
        <translation>{count} oyuna göre {low} ile {high} arasında bir yerdesiniz.</translation>
    </message>
    <message>
        <source>You have outgrown your opponents, whose level is {level}.</source>
        <translation>{level} seviyesindeki rakipler artık size hafif geliyor.</translation>
    </message>
    <message>
        <source>Your opponents, whose level is {level}, are too strong for you just now.</source>
        <translation>{level} seviyesindeki rakipler şimdilik size ağır geliyor.</translation>
    </message>
    <message>
        <source>Trump and burial</source>
        <translation>Koz ve gömü</translation>
    </message>
    <message>
        <source>Declaring</source>
        <translation>İhaleyi oynarken</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>İhaleciye karşı</translation>
    </message>
    <message>
        <source>Your commonest mistake is {kind}: {times} of {mistakes}.</source>
        <translation>En sık hatanız {kind}: {mistakes} hatanın {times} tanesi.</translation>
    </message>
    <message>
        <source>bidding too high</source>
        <translation>fazla söylemek</translation>
    </message>
    <message>
        <source>bidding too little</source>
        <translation>az söylemek</translation>
    </message>
    <message>
        <source>naming the wrong trump</source>
        <translation>yanlış koz seçmek</translation>
    </message>
    <message>
        <source>burying the wrong cards</source>
        <translation>yanlış kâğıt gömmek</translation>
    </message>
    <message>
        <source>not drawing trumps</source>
        <translation>koz çekmemek</translation>
    </message>
    <message>
        <source>not taking a trick while you can</source>
        <translation>alınacak eli vaktinde almamak</translation>
    </message>
    <message>
        <source>spending a good card too soon</source>
        <translation>iyi kâğıdı erken harcamak</translation>
    </message>
    <message>
        <source>missing a ruff</source>
        <translation>çakma fırsatını kaçırmak</translation>
    </message>
    <message>
        <source>not forcing out their high cards</source>
        <translation>rakibin büyüklerini düşürmemek</translation>
    </message>
    <message>
        <source>leading the wrong suit</source>
        <translation>yanlış renk açmak</translation>
    </message>
    <message>
        <source>taking one trick too many</source>
        <translation>fazladan el almak</translation>
    </message>
    <message>
        <source>letting a rival off</source>
        <translation>batacak rakibi kurtarmak</translation>
    </message>
    <message>
        <source>From your own games: {count}</source>
        <translation>Kendi oyunlarınızdan: {count}</translation>
    </message>
    <message>
        <source>No more for now</source>
        <translation>Şimdilik bu kadar</translation>
    </message>
    <message>
        <source>Your own puzzles come back on another day.</source>
        <translation>Kendi bulmacalarınız başka bir gün yeniden gelir.</translation>
    </message>
    <message>
        <source>From your next match, your opponents&apos; level is {level}.</source>
        <translation>Bir sonraki partiden itibaren rakipleriniz {level} seviyesinde.</translation>
    </message>
    <message>
        <source>You went wrong here once. Find a better card.</source>
        <translation>Burada bir kez yanılmıştınız. Daha iyisini bulun.</translation>
    </message>
    <message>
        <source>To the question</source>
        <translation>Soruya dön</translation>
    </message>
    <message>
        <source>Not {card}: {best} is better.</source>
        <translation>{card} olmadı: doğrusu {best}.</translation>
    </message>
    <message>
        <source>Right: {card}, and not {played} as you played then.</source>
        <translation>Doğru: {card}. O gün {played} atmıştınız.</translation>
    </message>
    <message>
        <source>{card} will do, and so will {best}.</source>
        <translation>{card} olur, {best} de olurdu.</translation>
    </message>
    <message>
        <source>No points either way</source>
        <translation>Ne artı ne eksi</translation>
    </message>
    <message>
        <source>Who must take how many</source>
        <translation>Kim kaç el almalı</translation>
    </message>
    <message>
        <source>By taking twelve tricks or more.</source>
        <translation>En az on iki el alarak.</translation>
    </message>
    <message>
        <source>gives {card}</source>
        <translation>{card} verdi</translation>
    </message>
    <message>
        <source>Warn me of serious mistakes</source>
        <translation>Ciddi hatadan önce uyar</translation>
    </message>
    <message>
        <source>Says why, and lets you go on. A warning counts as a hint.</source>
        <translation>Nedenini söyler, karar yine sizin. Uyarı, ipucu sayılır.</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Yine de at</translation>
    </message>
    <message>
        <source>To go on anyway, choose it again.</source>
        <translation>Kararlıysanız bir daha seçin.</translation>
    </message>
    <message>
        <source>Wait: that looks like a serious mistake</source>
        <translation>Durun, bu ciddi bir hata gibi</translation>
    </message>
    <message>
        <source>Your own cards promise none of them.</source>
        <translation>Sizde el alacak kâğıt görünmüyor.</translation>
    </message>
    <message>
        <source>lose this one with the higher card</source>
        <translation>bu ele büyüğünü verin</translation>
    </message>
    <message>
        <source>too many tricks can sink you, and {other} stays to duck with</source>
        <translation>fazla el batırabilir, {other} kaçmak için kalsın</translation>
    </message>
    <message>
        <source>a bid of {bid} is made only {chance} of the time</source>
        <translation>{bid} derseniz çıkma şansınız ancak {chance}</translation>
    </message>
    <message>
        <source>Tournament deals</source>
        <translation>Turnuva oyunu</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Çözülen bulmaca</translation>
    </message>
    <message>
        <source>Deals</source>
        <comment>count</comment>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Pads</source>
        <comment>count</comment>
        <translation>Yazboz</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>count</comment>
        <translation>Bulmaca</translation>
    </message>
    <message>
        <source>Wins, streaks and ratings will be chalked up here when you play a match.</source>
        <translation>Bir parti oynayınca galibiyetleriniz, serileriniz ve dereceniz de buraya yazılır.</translation>
    </message>
    <message>
        <source>All that you have played</source>
        <translation>Bütün oynadıklarınız</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>puzzles</comment>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Not ranked yet</source>
        <translation>Sıra belli değil</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Hepsi</translation>
    </message>
    <message>
        <source>Nothing that you have played fits these filters.</source>
        <translation>Oynadıklarınızdan hiçbiri bu seçimlere uymuyor.</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Hepsini göster</translation>
    </message>
    <message>
        <source>{name} challenges you</source>
        <translation>{name} size meydan okuyor</translation>
    </message>
    <message>
        <source>Challenges from {name}</source>
        <translation>Meydan okuyanlar: {name}</translation>
    </message>
    <message>
        <source>Running score</source>
        <translation>Aranızdaki skor</translation>
    </message>
    <message>
        <source>Challenge a housemate</source>
        <translation>Evde meydan okuyun</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>score</comment>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>They</source>
        <comment>one friend</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Geri çevir</translation>
    </message>
    <message>
        <source>Before you: {names}</source>
        <translation>Sizden önce oynayan: {names}</translation>
    </message>
    <message>
        <source>Sent; no answer yet</source>
        <translation>Gönderildi, cevap bekleniyor</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>Henüz gönderilmedi</translation>
    </message>
    <message>
        <source>You challenged {name}</source>
        <translation>Meydan okudunuz: {name}</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>{name} bekleniyor</translation>
    </message>
    <message>
        <source>Called off: {name}</source>
        <translation>Oynanmadı: {name}</translation>
    </message>
    <message>
        <source>has played</source>
        <translation>oynadı</translation>
    </message>
    <message>
        <source>The household</source>
        <translation>Ev halkı</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Hafta</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Days hidden until you play them: {count}</source>
        <translation>{count} gün, siz oynayınca eklenecek.</translation>
    </message>
    <message>
        <source>Send your answer</source>
        <translation>Cevabı gönder</translation>
    </message>
    <message>
        <source>It waits on the home screen of {name}.</source>
        <translation>{name} bunu ana ekranında görecek.</translation>
    </message>
    <message>
        <source>The cards are the same, but not all of you played at this version&apos;s table.</source>
        <translation>Kâğıtlar aynı, ama herkes bu sürümün masasında oynamadı.</translation>
    </message>
    <message>
        <source>Your friend pastes it under Kahvehane, Challenge, plays the same cards, and gets a code to send back to you.</source>
        <translation>Arkadaşınız bunu Kahvehane › Meydan okuma sayfasına yapıştırır, aynı kâğıtlarla oynar, size de bir cevap kodu gönderir.</translation>
    </message>
    <message>
        <source>Batak, I have played your five deals of {game}. My lead is {lead}.</source>
        <translation>Batak, gönderdiğin beş oyun {game} bitti. Bende fark {lead}.</translation>
    </message>
    <message>
        <source>Your friend pastes it under Kahvehane, Challenge, and sees who won.</source>
        <translation>Arkadaşınız bunu Kahvehane › Meydan okuma sayfasına yapıştırınca kimin kazandığını görür.</translation>
    </message>
    <message>
        <source>Challenge {name}</source>
        <translation>Meydan oku: {name}</translation>
    </message>
    <message>
        <source>Whom do you challenge?</source>
        <translation>Kime meydan okuyorsunuz?</translation>
    </message>
    <message>
        <source>A friend, with a code…</source>
        <translation>Bir arkadaşa, kodla…</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>tab</comment>
        <translation>Galipler</translation>
    </message>
    <message>
        <source>Matches won, out of those played. Tournaments are not counted.</source>
        <translation>Oynanan partilerden kazanılanlar. Turnuvalar sayılmaz.</translation>
    </message>
    <message>
        <source>Finish a match, with real cards or on the screen, and it is counted here.</source>
        <translation>Gerçek kâğıtla ya da ekranda bir parti bitirin; kazananlar burada sayılır.</translation>
    </message>
    <message>
        <source>Nobody has won yet</source>
        <translation>Henüz kazanan yok</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Kişi</translation>
    </message>
    <message>
        <source>{name}, {where}: won {won} of {played}</source>
        <translation>{name}, {where}: {played} partide {won} galibiyet</translation>
    </message>
    <message>
        <source>{name} (guest)</source>
        <translation>{name} (misafir)</translation>
    </message>
    <message>
        <source>Real cards</source>
        <translation>Gerçek kâğıtla</translation>
    </message>
    <message>
        <source>Screen, together</source>
        <translation>Ekranda, birlikte</translation>
    </message>
    <message>
        <source>Screen, alone</source>
        <translation>Ekranda, yalnız</translation>
    </message>
    <message>
        <source>Whose points change?</source>
        <translation>Kime yazılacak?</translation>
    </message>
    <message>
        <source>A note, if you like</source>
        <translation>İsterseniz bir not</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Ceza</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Puan düş</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>points</comment>
        <translation>Puan ekle</translation>
    </message>
    <message>
        <source>Penalty or correction</source>
        <translation>Ceza ya da düzeltme</translation>
    </message>
    <message>
        <source>By how many points?</source>
        <translation>Kaç puan?</translation>
    </message>
    <message>
        <source>Match</source>
        <comment>column</comment>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Click a match to see its pad.</source>
        <translation>Yazbozunu görmek için partiye tıklayın.</translation>
    </message>
    <message>
        <source>An evening of {count} matches</source>
        <translation>{count} partilik akşam</translation>
    </message>
    <message>
        <source>Match {number}</source>
        <translation>{number}. parti</translation>
    </message>
    <message>
        <source>The evening is level</source>
        <translation>Akşam berabere</translation>
    </message>
    <message>
        <source>Most matches won: {name}</source>
        <translation>En çok parti alan: {name}</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Aldığı parti</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>bitmedi</translation>
    </message>
    <message>
        <source>No trump is noted</source>
        <translation>Koz yazılmadı</translation>
    </message>
    <message>
        <source>Finished pads</source>
        <translation>Biten yazbozlar</translation>
    </message>
    <message>
        <source>Start a pad</source>
        <translation>Yazboz aç</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Düzeltme</translation>
    </message>
    <message>
        <source>Total so far: {points}</source>
        <translation>Ara toplam: {points}</translation>
    </message>
    <message>
        <source>won: {count}</source>
        <comment>matches</comment>
        <translation>{count} parti</translation>
    </message>
    <message>
        <source>Who had to take 8?</source>
        <translation>Hedefi 8 olan kimdi?</translation>
    </message>
    <message>
        <source>To the unfinished match</source>
        <translation>Yarım kalan partiye dön</translation>
    </message>
    <message>
        <source>One more match</source>
        <translation>Bir parti daha</translation>
    </message>
    <message>
        <source>The whole evening</source>
        <translation>Akşamın hesabı</translation>
    </message>
    <message>
        <source>Click a line to correct it, or to put a forgotten hand before it.</source>
        <translation>Düzeltmek ya da araya oyun eklemek için satıra tıklayın.</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>line</comment>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Insert a hand</source>
        <translation>Önüne ekle</translation>
    </message>
    <message>
        <source>Put a forgotten hand before this line</source>
        <translation>Bu satırın önüne, yazılmamış bir oyunu ekle</translation>
    </message>
    <message>
        <source>A forgotten hand</source>
        <translation>Unutulan oyun</translation>
    </message>
    <message>
        <source>Penalty…</source>
        <translation>Ceza…</translation>
    </message>
    <message>
        <source>Score pads</source>
        <comment>count</comment>
        <translation>Yazboz</translation>
    </message>
    <message>
        <source>Place {place}</source>
        <translation>{place}. sıra</translation>
    </message>
    <message>
        <source>of {count}</source>
        <translation>{count} kişi</translation>
    </message>
    <message>
        <source>You beat {name}: a lead of {own} against {other}</source>
        <translation>Kazandınız! Farkınız {own}, {name} {other}</translation>
    </message>
    <message>
        <source>Level with {name}: a lead of {own}</source>
        <translation>{name} ile berabere: fark {own}</translation>
    </message>
    <message>
        <source>{name} beat you: a lead of {other} against {own}</source>
        <translation>{name} kazandı: farkı {other}, sizinki {own}</translation>
    </message>
    <message>
        <source>Each day&apos;s %, added up.</source>
        <translation>Günlük yüzdelerin toplamı.</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Yeniden gönder</translation>
    </message>
    <message>
        <source>By clear mistakes, in the hands that have been judged. Lower is better.</source>
        <translation>İncelenen oyunlardaki belirgin hatalara göre. Ne kadar düşükse o kadar iyi.</translation>
    </message>
    <message>
        <source>The game keeps its own data under that name. Choose another.</source>
        <translation>Batak kendi kayıtlarını bu adla tutuyor. Başka bir ad seçin.</translation>
    </message>
    <message>
        <source>The details are in the game&apos;s log, errors.log.</source>
        <translation>Ayrıntılar Batak&apos;ın errors.log dosyasında.</translation>
    </message>
    <message>
        <source>Whether the rest are yours could not be worked out.</source>
        <translation>Kalan ellerin sizin olup olmadığı hesaplanamadı.</translation>
    </message>
    <message>
        <source>That move could not be checked for a mistake.</source>
        <translation>Bu hamlede hata olup olmadığına bakılamadı.</translation>
    </message>
    <message>
        <source>play low, with one {suit} to go</source>
        <translation>küçük verin, tek {suit} kalıyor</translation>
    </message>
    <message>
        <source>raise cheaply, and let them spend</source>
        <translation>küçükle yükseltin, büyüğü rakip harcasın</translation>
    </message>
    <message>
        <source>a rival {will} use up an honour on it, and you still hold {other}</source>
        <translation>rakip bu ele {will} bir büyüğünü verir, {other} sizde kalır</translation>
    </message>
    <message>
        <source>{card} and {other} are high without being trumps</source>
        <translation>{card} ile {other} koz olmadan da el alır</translation>
    </message>
    <message>
        <source>Your level: {levels}</source>
        <translation>Seviyeniz: {levels}</translation>
    </message>
    <message>
        <source>In this game, those levels play too much alike to be told apart.</source>
        <translation>Bu türde bu seviyeler birbirine çok yakın oynuyor, ayırt edilemiyor.</translation>
    </message>
    <message>
        <source>Expected points given up for it: {points}</source>
        <translation>Gözden çıkarılan puan: {points}</translation>
    </message>
    <message>
        <source>Win a match in each of seven games.</source>
        <translation>Yedi ayrı batak türünde birer parti kazanın.</translation>
    </message>
    <message>
        <source>That the seed was drawn at random. To be sure that nobody picked it, type a seed of your own under Set up a table.</source>
        <translation>Numaranın rastgele çekildiğini. Kimsenin seçmediğinden emin olmak için Masa kur sayfasında numarayı kendiniz yazın.</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Derecesiz</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
</context>
</TS>
