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
        <translation>İki çift oynar. İhalecinin eşi kâğıtlarını yere açar.</translation>
    </message>
    <message>
        <source>An auction, a point a trick, and a rating to climb.</source>
        <translation>İhaleli, her el bir puan; kazandıkça derece yükselir.</translation>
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
        <source>Jack</source>
        <translation>Vale</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Kız</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Papaz</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} {rank}</translation>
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
        <translation>{number}. el, hedef {target}</translation>
    </message>
    <message>
        <source>Hand {number} (extra)</source>
        <translation>{number}. el (uzatma)</translation>
    </message>
    <message>
        <source>Hand {number} / {count}</source>
        <translation>{number}. el / {count}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Siz</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>{number}. oyuncu</translation>
    </message>
</context>
</TS>
